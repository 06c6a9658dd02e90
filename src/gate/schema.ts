import * as z from 'zod'
import { MAX_PATH_LENGTH } from '../signalk/path-index.ts'
import type { Tool } from './tool.ts'

export const pathArgument = z.string().max(MAX_PATH_LENGTH)

/** A figure, a time or a subject in the asker's own words. */
export const spokenArgument = z.string().max(200)

export const figure = z.number().nullable()

/** Any Signal K value. The types are spelled out because an empty schema trips some clients. */
export const anyValue = z
  .unknown()
  .meta({ type: ['number', 'string', 'boolean', 'object', 'array', 'null'] })

/** The two fields through which a long result continues. */
export const handleFields = { search_id: z.string().nullable(), cursor: z.int().nullable() }

export interface Property {
  type?: string
  enum?: string[]
  description?: string
}

export interface ObjectSchema extends Record<string, unknown> {
  type: 'object'
  properties: Record<string, Property>
  required?: string[]
}

/**
 * Bounds are left out. Ollama discards them, llama.cpp pays for each in its grammar, and a client
 * that enforces one would refuse the call before it could get a helpful answer and a receipt.
 */
const LEFT_OUT = new Set('$schema minimum maximum exclusiveMinimum minLength maxLength'.split(' '))

function toJsonSchema(schema: z.ZodObject, io: 'input' | 'output'): ObjectSchema {
  const text = JSON.stringify(z.toJSONSchema(schema, { io }), (key, value: unknown) =>
    // A property named `minimum` is an object, and stays.
    (LEFT_OUT.has(key) && typeof value !== 'object') || (key === 'additionalProperties' && !value)
      ? undefined
      : value,
  )
  return JSON.parse(text) as ObjectSchema
}

const inputSchemas = new WeakMap<Tool, ObjectSchema>()

export function inputSchemaOf(tool: Tool): ObjectSchema {
  const schema = inputSchemas.get(tool) ?? toJsonSchema(tool.input, 'input')
  inputSchemas.set(tool, schema)
  return schema
}

/** Clients check errors against the output schema too, so it admits their three fields. */
export function outputSchemaOf(tool: Tool): ObjectSchema {
  const { properties } = toJsonSchema(tool.output, 'output')
  const status = { type: 'string', enum: [...(properties.status?.enum ?? []), 'error'] }
  return {
    type: 'object',
    properties: { ...properties, status, error_class: { type: 'string' } },
    required: ['status', 'display'],
  }
}
