import type { ToolView } from './tool.ts'

export const instrumentPanel: ToolView | undefined = undefined
