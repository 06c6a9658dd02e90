export const LISTS: Record<string, Record<string, string>> = {
  unit: { feet: 'feet', litres: 'litres' },
  onoff: { on: 'on', off: 'off' },
}
