import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ChosenModel, FoundModels } from '../../../../src/features/connect/api-types.ts'
import { apiUrl, post, RequestError } from '../../lib/api.ts'
import { useGet, useTask } from '../../lib/use-request.ts'
import { Card } from '../../parts/card.tsx'
import { Field, Form } from '../../parts/form.tsx'
import { Loaded, Problem } from '../../parts/states.tsx'
import { ModelTest } from './model-test.tsx'
import { saveModel, type TypedModel } from './save-model.ts'

function adviceOn(found: FoundModels | undefined): string {
  if (!found) {
    return 'Its address as the boat’s computer sees it. The usual port is 11434 for Ollama, 1234 for LM Studio and 8080 for llama.cpp.'
  }
  const { url, names, count } = found
  if (count === 0)
    return `${url} answers, but has no model to chat with. Download or load one there.`
  const cut = count > names.length ? `These are the first ${names.length} of ${count}. ` : ''
  return `${cut}Choose one, test it if you like, and save it.`
}

/** Finding and testing use what is typed here. Nothing changes on the boat until it is saved. */
function ModelForm(props: { inUse: ChosenModel; onSave: (model: TypedModel) => void }): VNode {
  const { inUse, onSave } = props
  const [typed, setTyped] = useState<TypedModel>({ url: inUse.url, name: inUse.name })
  const find = useTask(async ({ url, key }: TypedModel) => {
    if (url === '') throw new RequestError(400, 'Enter the model server’s address first.')
    return { typedUrl: url, found: await post<FoundModels>('/models', { url, key }) }
  })
  const found = find.result?.typedUrl === typed.url ? find.result.found : undefined
  const model = { ...typed, url: found?.url ?? typed.url }
  const isSaved = model.url === inUse.url && model.name === inUse.name && model.key === undefined
  const hasSavedKey = inUse.has_key && model.url === inUse.url
  return (
    <>
      <Form class="fields wide" onSend={() => find.run(typed)}>
        <Field
          label="Model server"
          name="url"
          initial={inUse.url}
          placeholder="192.168.1.20:11434"
          onType={(text) => {
            const url = text.trim()
            setTyped({ ...typed, url, name: url === inUse.url ? inUse.name : '' })
          }}
        />
        <Field
          label="Its key, if it needs one"
          name="key"
          autocomplete="new-password"
          placeholder={hasSavedKey ? 'saved' : undefined}
          onType={(text) => setTyped({ ...typed, key: text.trim() || undefined })}
        />
        <button class={inUse.url || found ? undefined : 'primary'} aria-disabled={find.isBusy}>
          Find models
        </button>
      </Form>
      <Problem error={find.error} />
      <small role="status">{find.isBusy ? 'Looking…' : adviceOn(found)}</small>
      <div class="chips">
        {found?.names.map((name) => (
          <button
            key={name}
            class="chip"
            aria-pressed={name === model.name}
            onClick={() => setTyped({ ...typed, name })}
          >
            {name}
          </button>
        ))}
      </div>
      {model.url && <ModelTest key={JSON.stringify(model)} model={model} />}
      {model.name && !isSaved && (
        <div class="row">
          <button class="primary" onClick={() => onSave(model)}>
            Save
          </button>
          <small>Purser restarts, which cancels any write that awaits approval.</small>
        </div>
      )}
    </>
  )
}

export function ModelCard(): VNode {
  const model = useGet<ChosenModel>(apiUrl('/model'))
  const save = useTask((choice: TypedModel) => saveModel(choice).finally(model.reload))
  return (
    <Card title="A model for Ask">
      <Loaded from={model}>
        {(inUse) => (
          <>
            <p role="status">
              {save.isBusy && 'Saving… '}
              {inUse.url ? (
                <>
                  Ask uses <b>{inUse.name || 'the only model'}</b> at {inUse.url}.
                </>
              ) : (
                'No model is set. Ask works without one, and a model helps it with unusual wordings and other languages.'
              )}
            </p>
            <Problem error={save.error} />
            <ModelForm key={model.askedAt} inUse={inUse} onSave={save.run} />
            {inUse.url && (
              <div class="row">
                <button onClick={() => save.run({ url: '', name: '' })}>Use no model</button>
              </div>
            )}
          </>
        )}
      </Loaded>
    </Card>
  )
}
