// The tests start some seventy servers, and most of a start goes on code that few of them run.
// Benchmarks, the soak and the demo run the server without these shortcuts.
const childProcess = require('node:child_process')
const { createRequire, Module } = require('node:module')

const fromServer = createRequire(require.resolve('signalk-server'))

/** Packages that the server loads at its start, but needs only for some requests. */
const LOADED_ON_FIRST_USE = [
  '@canboat/ts-pgns',
  '@js-temporal/polyfill',
  'archiver',
  'marked',
  'selfsigned',
  'unzipper',
]
/** No test searches the network, opens these admin pages, or has a slow link to the appstore. */
const LEFT_OUT = [
  './dist/discovery',
  './dist/interfaces/n2k-discovery',
  './dist/interfaces/playground',
  './dist/interfaces/wasm',
  './dist/networkConfig',
]
/** The server comes with these. They draw charts and menus, or are off until the owner sets them up. */
const PLUGINS_LEFT_OUT = [
  '@signalk/app-dock',
  '@signalk/freeboard-sk',
  '@signalk/signalk-to-nmea0183',
  '@signalk/udp-nmea-plugin',
  'signalk-n2kais-to-nmea0183',
  'signalk-to-nmea2000',
]

/** Stands in for what `make` gives, which is made when it is first called or read. */
function onFirstUse(make) {
  let made
  return new Proxy(() => undefined, {
    // TypeScript's imports read this mark at once.
    get: (_, key) => (key === '__esModule' ? undefined : (made ??= make())[key]),
    apply: (_, self, given) => Reflect.apply((made ??= make()), self, given),
  })
}

function provide(name, exports) {
  const file = fromServer.resolve(name)
  require.cache[file] = Object.assign(new Module(file), { exports, loaded: true })
}

/** Loads the real module, in place of what was provided for it. */
function real(name) {
  delete require.cache[fromServer.resolve(name)]
  return fromServer(name)
}

for (const name of LOADED_ON_FIRST_USE)
  provide(
    name,
    onFirstUse(() => real(name)),
  )
for (const name of LEFT_OUT) provide(name, () => undefined)

const modules = fromServer('./dist/modules')
const { modulesWithKeyword } = modules
modules.modulesWithKeyword = (...given) =>
  modulesWithKeyword(...given).filter(({ module }) => !PLUGINS_LEFT_OUT.includes(module))

// The server asks for npm's version only to show it.
const { execSync } = childProcess
childProcess.execSync = (command, options) =>
  command === 'npm --version' ? 'unknown' : execSync(command, options)

// These are the validators of the Course and Resources APIs.
provide('api-schema-builder', {
  buildSchemaSync: (api) => onFirstUse(() => real('api-schema-builder').buildSchemaSync(api)),
})

// The same mathjs, from its one-file build in place of a thousand files.
provide('mathjs', fromServer('mathjs/lib/browser/math.js'))

// The server needs only the folder, but the package also loads Swagger's browser code.
provide('swagger-ui-dist', { getAbsoluteFSPath: fromServer('swagger-ui-dist/absolute-path') })
