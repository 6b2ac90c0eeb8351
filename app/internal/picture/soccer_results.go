package picture

import (
	"slices"
	"strconv"
	"strings"

	"github.com/podium/podium/solver/soccer"
)

// resultLetters has a letter for each [soccer.Result]. Links keep them.
const resultLetters = "wdl"

// writeResults lists the games in which a round differs from the best one: each
// game's number, then whether its first team wins, draws or loses, as in "0d12l".
func writeResults(best, round soccer.Round) string {
	var text []byte
	for game, result := range round {
		if result != best[game] {
			text = strconv.AppendInt(text, int64(game), 10)
			text = append(text, resultLetters[result])
		}
	}
	return string(text)
}

// readResults undoes [writeResults]. If any part of the text is bad, it returns the
// best round, because the good parts alone would give a round that nobody chose.
func readResults(best soccer.Round, text string) soccer.Round {
	round := slices.Clone(best)
	for text != "" {
		end := strings.IndexAny(text, resultLetters)
		game, err := strconv.Atoi(text[:max(end, 0)])
		if err != nil || game < 0 || game >= len(round) {
			return slices.Clone(best)
		}
		round[game] = soccer.Result(strings.IndexByte(resultLetters, text[end]))
		text = text[end+1:]
	}
	return round
}
