// Runs one store's bundle after another, each from a clean start. See threads.ts.
const threads = require('node:worker_threads')

const { parentPort } = threads

function serveNext() {
  parentPort.once('message', ({ bundle, workerData }) => {
    threads.workerData = workerData
    delete require.cache[bundle]
    module.children.length = 0
    require(bundle)
  })
}

parentPort.close = () => {
  parentPort.removeAllListeners('message')
  serveNext()
  parentPort.postMessage('closed')
}
serveNext()
