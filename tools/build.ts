// npm run build: a hex file for each game, which any micro:bit takes.
import path from "node:path"
import { compileForBoards } from "./compiler/compile.ts"
import { GAMES, V1_FLASH_BYTES } from "./programs.ts"
import { writeBuilt } from "./project.ts"

for (const [name, { source }] of Object.entries(GAMES)) {
    const { universalHex, v1 } = await compileForBoards(source)
    const file = path.relative(".", writeBuilt(`pong-${name}.hex`, universalHex))
    console.log(`${file}: ${v1.bytes} of a V1's ${V1_FLASH_BYTES} bytes`)
}
