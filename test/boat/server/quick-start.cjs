// The tests start some seventy servers, and half of a start goes on things that few of them need.
// Benchmarks, the soak and the demo run the server without these shortcuts.
const childProcess = require('node:child_process')
const { createRequire, Module } = require('node:module')

const fromServer = createRequire(require.resolve('signalk-server'))

/** Stands in for what `make` gives, which is made when a property is first read. */
function onFirstUse(make) {
  let made
  return new Proxy({}, { get: (_, key) => (made ??= make())[key] })
}

function provide(name, exports) {
  const file = fromServer.resolve(name)
  require.cache[file] = Object.assign(new Module(file), { exports, loaded: true })
}

// The server asks for npm's version only to show it.
const { execSync } = childProcess
childProcess.execSync = (command, options) =>
  command === 'npm --version' ? 'unknown' : execSync(command, options)

// These are the validators of the Course and Resources APIs.
const builder = fromServer('api-schema-builder')
const { buildSchemaSync } = builder
builder.buildSchemaSync = (...given) => onFirstUse(() => buildSchemaSync(...given))

// The same mathjs, from its one-file build in place of a thousand files.
provide('mathjs', fromServer('mathjs/lib/browser/math.js'))

// The server needs only the folder, but the package also loads Swagger's browser code.
provide('swagger-ui-dist', { getAbsoluteFSPath: fromServer('swagger-ui-dist/absolute-path') })

// Two pages of the admin UI load every NMEA parser, and no test opens them. They are left out.
for (const page of ['playground', 'n2k-discovery'])
  provide(`./dist/interfaces/${page}`, () => undefined)
