import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Passage } from '../../../../src/features/review/api-types.ts'
import type { Moment, Story } from '../../../../src/features/review/story/types.ts'
import { goTo, linkTo, type Query } from '../../lib/address.ts'
import { span } from '../../lib/format.ts'
import { legsAround } from '../../lib/legs.ts'
import { Icon } from '../../parts/icon.tsx'
import { Log } from './log.tsx'
import { TimeLine } from './time-line.tsx'
import { TrackSheet } from './track-sheet.tsx'

/** What happened in the time on show. Choosing a moment anywhere marks it everywhere. */
export function StoryCard(props: { story: Story; range: Query; passages: Passage[] }): VNode {
  const { story, range } = props
  const [chosenId, setChosenId] = useState<string>()
  const [pointedAt, setPointedAt] = useState<number>()
  const chosen = story.moments.find(({ id }) => id === chosenId)
  const choose = (moment?: Moment): void => setChosenId(moment?.id)
  const { before, here, after } = legsAround(range, props.passages)
  const zoom = (from: number, to: number): void =>
    goTo('summary', {
      passage: range.passage,
      from: new Date(from).toISOString(),
      to: new Date(to).toISOString(),
    })
  return (
    <section class="card story" aria-label="The story">
      <div class="story-head">
        <div>
          {story.boat && <p class="boat-name">{story.boat}</p>}
          <h2>{here && !range.passage ? here.name : story.title}</h2>
          <small>
            {span(story.span.from, story.span.to)}{' '}
            {range.passage && range.from && (
              <a href={linkTo('summary', { passage: range.passage })}>Show all of it</a>
            )}
          </small>
        </div>
        <dl class="story-figures">
          {story.figures.map(({ label, text }) => {
            const [, hedge, figure] = /^(at least |not .*)?(.*)$/.exec(text) ?? []
            return (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <small>{hedge}</small>
                  <span>{figure}</span>
                </dd>
              </div>
            )
          })}
        </dl>
      </div>
      {story.notes.length > 0 && <p class="story-notes">{story.notes.join(' ')}</p>}
      <div class="story-body">
        {story.track && (
          <TrackSheet
            track={story.track}
            moments={story.moments}
            markedAt={pointedAt ?? chosen?.at}
          />
        )}
        <TimeLine
          story={story}
          chosen={chosen}
          onChoose={choose}
          onPoint={setPointedAt}
          onZoom={zoom}
        />
        <Log story={story} chosen={chosen} onChoose={choose} />
      </div>
      {(before ?? after) && (
        <nav class="story-steps" aria-label="Before and after">
          {before && (
            <a class="chip" rel="prev" href={linkTo('summary', before.range)}>
              <Icon name="back" /> {before.name}
            </a>
          )}
          {after && (
            <a class="chip" rel="next" href={linkTo('summary', after.range)}>
              {after.name} <Icon name="back" />
            </a>
          )}
        </nav>
      )}
    </section>
  )
}
