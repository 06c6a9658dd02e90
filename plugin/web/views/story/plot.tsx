import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import uPlot from 'uplot'
import { scaleOf } from '../../../../src/features/review/story/layout.ts'
import type { Chart, Range } from '../../../../src/features/review/story/types.ts'
import { readoutOf } from './readout.ts'

const HEIGHT = 68
/** Less than this is a slip of the hand. */
const LEAST_DRAG_PX = 12
/** A shoal or a gust can be narrower than a pixel, so a readout takes in this much either side. */
const REACH_PX = 6

export interface Pointing {
  onPoint: (at: number | undefined) => void
  onZoom: (from: number, to: number) => void
}

const colour =
  (name: string, alpha = '') =>
  (): string =>
    // The build shortens #ff0000 to #f00, so the canvas is left to do the mixing.
    `color-mix(in srgb, ${getComputedStyle(document.documentElement).getPropertyValue(name)} ${alpha || '100%'}, transparent)`

/** A null after each stretch is what makes uPlot lift its pen. */
function columnsOf({ stretches }: Chart): uPlot.AlignedData {
  const rows = stretches.flatMap((samples) => [...samples, [(samples.at(-1)?.[0] ?? 0) + 1]])
  const column = (place: number): (number | null)[] => rows.map((row) => row[place] ?? null)
  return [rows.map(([at = 0]) => at), column(1), column(2), column(3)]
}

/** The pens for the mean, the least and the most. A mean would hide a shoal, and a band a gust. */
function pensOf({ quantity }: Chart): uPlot.Series[] {
  const none = { width: 0, points: { show: false } }
  const line = { ...none, width: 1.5, stroke: colour('--accent') }
  if (quantity === 'Depth') return [none, line, none]
  return [line, none, quantity === 'Wind' ? { ...line, width: 0.75 } : none]
}

/** uPlot knows only the mouse. A finger points and drags as a mouse does, and still scrolls the page. */
function followTouch(plot: uPlot): void {
  let start = 0
  const place = ({ clientX }: PointerEvent): number => {
    const { left, width } = plot.over.getBoundingClientRect()
    return Math.min(Math.max(clientX - left, 0), width)
  }
  const select = (end: number, isDone: boolean): void => {
    const width = Math.abs(end - start)
    plot.setSelect({ left: Math.min(start, end), width, top: 0, height: HEIGHT }, isDone)
  }
  const on = (
    type: `pointer${'down' | 'move' | 'up' | 'cancel'}`,
    act: (x: number) => void,
  ): void =>
    plot.over.addEventListener(type, (event) => {
      if (event.pointerType !== 'mouse') act(place(event))
    })
  on('pointerdown', (x) => plot.setCursor({ left: (start = x), top: 0 }))
  on('pointermove', (x) => select(x, false))
  on('pointerup', (x) => select(x, true))
  on('pointercancel', () => select(start, false))
  // The mouse events that a browser makes up after a tap would take the readout away again.
  plot.over.addEventListener('touchend', (event) => event.cancelable && event.preventDefault())
}

/** One quantity over time: a line, inside a band from its least to its most. */
export function Plot(props: { chart: Chart; span: Range } & Pointing): VNode {
  const { chart, span, onPoint, onZoom } = props
  const holder = useRef<HTMLDivElement>(null)
  const [readout, setReadout] = useState<string>()
  const [low, high] = scaleOf(chart)
  const isDownward = chart.quantity === 'Depth'

  useEffect(() => {
    const element = holder.current
    if (!element) return
    function point(plot: uPlot): void {
      const { left = -1 } = plot.cursor
      const timeAt = (px: number): number => plot.posToVal(left + px, 'x')
      const near = { from: timeAt(-REACH_PX), to: timeAt(REACH_PX) }
      setReadout(left < 0 ? undefined : readoutOf(chart, near))
      onPoint(left < 0 ? undefined : timeAt(0))
    }
    function zoom(plot: uPlot): void {
      const { left, width } = plot.select
      if (width >= LEAST_DRAG_PX) onZoom(plot.posToVal(left, 'x'), plot.posToVal(left + width, 'x'))
    }
    const options: uPlot.Options = {
      width: element.clientWidth,
      height: HEIGHT,
      padding: [2, 0, 2, 0],
      pxAlign: false,
      legend: { show: false },
      axes: [{ show: false }, { show: false }],
      cursor: {
        y: false,
        points: { show: false },
        sync: { key: 'story' },
        drag: { setScale: false },
      },
      scales: {
        x: { time: false, range: [span.from, span.to] },
        y: { range: [low, high], dir: isDownward ? -1 : 1 },
      },
      series: [{}, ...pensOf(chart)],
      bands: [{ series: [3, 2], dir: isDownward ? 1 : -1, fill: colour('--accent', '25%') }],
      hooks: { setCursor: [point], setSelect: [zoom] },
    }
    const plot = new uPlot(options, columnsOf(chart), element)
    followTouch(plot)
    const resized = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT }),
    )
    const rethemed = new MutationObserver(() => plot.redraw())
    resized.observe(element)
    rethemed.observe(document.documentElement, { attributeFilter: ['data-theme'] })
    return () => {
      resized.disconnect()
      rethemed.disconnect()
      plot.destroy()
    }
  }, [chart, span])

  return (
    <div class="plot">
      <p class="spread">
        <b>{chart.label}</b> <small>{readout ?? chart.extremes}</small>
      </p>
      <div class="plot-scale" aria-hidden="true">
        <span>{isDownward ? low : high}</span>
        <span>{chart.symbol}</span>
        <span>{isDownward ? high : low}</span>
      </div>
      <div ref={holder} class="plot-area" role="img" aria-label={`${chart.label} over time`} />
    </div>
  )
}
