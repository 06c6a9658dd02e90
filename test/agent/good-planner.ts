// A scripted model that knows the right plan for each question of the model test.
import { planning, type Line } from './scripted-model.ts'

const PLANS = {
  Meer: [['read_sensor', { path: 'sea temperature' }]],
  gazole: [['read_sensor', { path: 'fuel' }]],
  gimme: [['battery_state', { bank: 'house' }], ['depth_state']],
  '25 knots': [['compare', { subject: 'wind speed', test: 'above', to: '25 knots' }]],
  'running lower': [['compare', { subject: 'fuel tanks', test: 'lowest' }]],
  panels: [['get_history', { path: 'solar', period: 'yesterday', want: 'total' }]],
  throttle: [['work_out', { sum: 'passage_time', speed: '5 knots' }]],
  ferry: [['get_nearby_vessels', { vessel: 'ferry', want: 'risk' }]],
  sleep: [['get_active_alarms']],
  'sun go down': [['get_outlook', { about: 'sunset', day: 'tomorrow' }]],
}

export const goodPlanner: Line = ({ messages }) => {
  const question = messages.at(-1).content
  const [, calls] = Object.entries(PLANS).find(([words]) => question.includes(words)) ?? []
  return planning(calls, { wants_comment: calls === undefined })
}
