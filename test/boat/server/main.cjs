// Runs the real Signal K server on loopback only, and lets the parent process reach into it.
const net = require('node:net')

// The server has no setting for the address that it binds.
const listen = net.Server.prototype.listen
net.Server.prototype.listen = function (port, ...rest) {
  const callback = rest.find((argument) => typeof argument === 'function')
  return listen.call(this, Number(port?.port ?? port), '127.0.0.1', callback)
}

const Server = require('signalk-server')
const server = new Server()

process.on('disconnect', () => process.exit())
process.on('message', async ({ id, source, argument }) => {
  try {
    const work = new Function('require', `return ${source}`)(require)
    process.send({ id, result: await work(server.app, argument) })
  } catch (error) {
    process.send({ id, error: error.stack })
  }
})

server.start().then(() => {
  // Node saves its compile cache on a clean exit, which a test server seldom has.
  require('node:module').flushCompileCache()
  process.send({ id: 'started' })
})
