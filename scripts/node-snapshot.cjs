// The entry of the start-up snapshot that check.js makes. It adds nothing to Node.
const { startupSnapshot } = require('node:v8')

// Node 24 clears this as it saves a snapshot, along with the inspector's additions to the console.
const { Console } = console
startupSnapshot.addDeserializeCallback(() => (console.Console = Console))
