// The programs that are built and measured, and the flash that each may take of a V1.

export const V1_FLASH_BYTES = 24_576

export const GAMES = {
    radio: { source: "pong.play(PongRole.Automatic)", limit: 15_360 },
    computer: { source: "pong.playComputer(PongLevel.Normal)", limit: 10_240 },
}

const BOTH_GAMES = `
input.onButtonPressed(Button.A, () => pong.play(PongRole.Automatic))
input.onButtonPressed(Button.B, () => pong.playComputer(PongLevel.Normal))`

const EVERY_BLOCK = `${BOTH_GAMES}
pong.setWinningScore(3)
pong.setBallSpeed(6)
pong.setPaddleWidth(3)
pong.setPaddleSpeed(PongPlayer.Me, 6)
pong.setBrightness(PongPart.Ball, 200)
pong.setCourt(PongCourt.Long)
pong.setSound(false)
pong.setDisplay(true)
pong.setControls(PongControls.Tilt)
pong.onEvent(PongEvent.MatchWon, () => pong.stop())
pong.onFrame(() => {
    pong.setPaused(pong.isState(PongState.Waiting))
    if (pong.isMaster()) pong.movePaddle(PongDirection.Left)
    pong.movePaddleTo(pong.ball(PongBall.X) + pong.paddle(PongPlayer.Me))
    led.plot(pong.score(PongPlayer.Me), pong.statistic(PongStatistic.Level))
})`

const PUPILS_PROJECT = `${BOTH_GAMES}
pong.setWinningScore(3)
pong.setBallSpeed(7)
pong.setPaddleWidth(3)
pong.setControls(PongControls.Tilt)
pong.onEvent(PongEvent.PointWon, () => basic.showIcon(IconNames.Heart))
pong.onEvent(PongEvent.PointLost, () => music.play(music.tonePlayable(131, music.beat(BeatFraction.Whole)), music.PlaybackMode.UntilDone))
pong.onEvent(PongEvent.MatchWon, () => basic.showString("I WIN"))
pong.onEvent(PongEvent.MatchLost, () => basic.showIcon(IconNames.Skull))`

export const BUDGETS = {
    "No Pong block": { source: "", limit: 2_256 },
    "Computer game": GAMES.computer,
    "Radio game": GAMES.radio,
    "Classic game": { source: "pong.playClassic(PongRole.Automatic)", limit: V1_FLASH_BYTES },
    "Every block but classic": { source: EVERY_BLOCK, limit: 20_480 },
    "A pupil's project": { source: PUPILS_PROJECT, limit: V1_FLASH_BYTES - 2_048 },
}
