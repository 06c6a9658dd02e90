import { packAndInstall } from './package.ts'

export default function setup() {
  packAndInstall()
}
