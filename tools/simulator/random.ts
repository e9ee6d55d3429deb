import { createHash } from "node:crypto"

/** Like Math.random. */
export type Random = () => number

/** A xorshift generator. The seed is hashed, so that neighbouring seeds give unrelated runs. */
export function seededRandom(seed: number | string): Random {
    let state = createHash("sha256").update(String(seed)).digest().readInt32LE() || 1
    return (): number => {
        state ^= state << 13
        state ^= state >>> 17
        state ^= state << 5
        return (state >>> 0) / 2 ** 32
    }
}
