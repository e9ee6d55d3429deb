// The one-block programs, and the flash that each may take of a V1.

export const V1_FLASH_BYTES = 24_576

export const GAMES = {
    radio: { source: "pong.play(PongRole.Automatic)", limit: 15_360 },
    computer: { source: "pong.playComputer(PongLevel.Normal)", limit: 10_240 },
}
