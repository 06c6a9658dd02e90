import { existsSync } from 'node:fs'
import type { Command } from 'commander'
import { chainHash, receiptFrom, type ReceiptRow } from '../store/receipt.ts'
import { chainAnchor } from '../store/receipts.ts'
import { Sqlite } from '../store/sqlite.ts'

function open(file: string): Sqlite {
  if (!existsSync(file)) throw new Error(`there is no database at ${file}`)
  return new Sqlite(file, { readOnly: true })
}

const rows = (db: Sqlite): ReceiptRow[] => db.all('SELECT * FROM receipts ORDER BY seq')

export function addReceiptsCommand(program: Command): void {
  const receipts = program.command('receipts').description('audit receipts, with no server')
  receipts
    .command('list')
    .requiredOption('--db <file>')
    .option('--json')
    .action(({ db }: { db: string }) => {
      for (const row of rows(open(db))) console.log(JSON.stringify(receiptFrom(row)))
    })
  receipts
    .command('verify')
    .requiredOption('--db <file>')
    .action(({ db: file }: { db: string }) => {
      const db = open(file)
      let previous = chainAnchor(db)
      for (const row of rows(db)) {
        const { hash, ...fields } = receiptFrom(row)
        if (hash !== chainHash(previous.hash, fields)) {
          console.log(`The chain is broken at seq ${previous.seq + 1}.`)
          process.exitCode = 1
          return
        }
        previous = row
      }
      console.log(`The chain is whole. Head: ${previous.hash}`)
    })
}
