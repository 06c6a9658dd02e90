// The entry of the start-up snapshot that check.js makes. It must load none of Node's modules:
// a thread aborts on loading one whose native part is already in the snapshot.

// Node 24 clears this as it saves a snapshot, along with the inspector's additions to the console.
const { Console } = console
Object.defineProperty(console, 'Console', { get: () => Console, set() {} })
