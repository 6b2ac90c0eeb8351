package soccer

// flawed returns a solution that counts, for each game, the teams that above
// says must end ahead of a total.
func flawed(above func(low, high, total int32) int32) func(Input) Answer {
	return func(in Input) (answer Answer) {
		for _, points := range in.Points {
			place := int32(1)
			for g := range in.Games() {
				low, high := in.pointsOf(g)
				place += above(low, high, points+3)
			}
			answer = append(answer, place)
		}
		return answer
	}
}

func over(total int32, totals ...int32) (count int32) {
	for _, other := range totals {
		if other > total {
			count++
		}
	}
	return count
}

func fewestAbove(low, high, total int32) int32 {
	return min(over(total, low+3, high), over(total, low+1, high+1), over(total, low, high+3))
}

var wrong = map[string]func(Input) Answer{
	noDraws: flawed(func(low, high, total int32) int32 {
		return min(over(total, low+3, high), over(total, low, high+3))
	}),
	bothLose: flawed(func(low, high, total int32) int32 { return over(total, low, high) }),
	levelIsAhead: flawed(func(low, high, total int32) int32 {
		return max(fewestAbove(low, high, total), over(total-1, low, high))
	}),
	shortTable: flawed(func(low, high, total int32) int32 {
		if high == maxPoints && total == maxPoints {
			return over(total, low, high)
		}
		return fewestAbove(low, high, total)
	}),
}

var unrelated = map[string]func(Input) Answer{
	"odd totals go wrong":   flawed(func(low, high, total int32) int32 { return fewestAbove(low, high, total-1+low%2) }),
	"favourites always win": flawed(func(low, high, total int32) int32 { return over(total, low, high+3) }),
	"not playing":           flawed(func(low, high, total int32) int32 { return over(total-3, low, high) }),
	"everyone first":        flawed(func(_, _, _ int32) int32 { return 0 }),
	"the last team's slip": func(in Input) Answer {
		answer := Solve(in)
		answer[len(answer)-1] = 1
		return answer
	},
}
