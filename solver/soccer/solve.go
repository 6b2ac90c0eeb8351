package soccer

// A team does best by winning, which puts it on T = its points + 3. Each other
// game should then leave as few of its two teams above T as it can, and the
// games do not affect one another.
//
// Take a game between teams on low ≤ high points. The weaker can stay on low,
// by losing. Both can stay at or below high if the weaker can win without
// passing it, that is when high - low ≥ 3. If they are closer, any result lifts
// one of them past high, and a draw lifts it least, to high + 1. So give the
// game two bars, low and either high or high + 1: the fewest teams it leaves
// above T is the number of its bars above T.
//
// The team's own game needs no correction: its bars exceed T only when the
// opponent's points do. The best place is 1 plus the number of all bars above T.
//
// Counting for all teams at once is linear, by a table or by a radix sort.

import "github.com/podium/podium/solver/internal/order"

// Points for a win and for a draw.
const win, draw = 3, 1

// Solve returns each team's best place, in linear time.
func Solve(in Input) Answer {
	bars := make([]int32, len(in.Pairs))
	for i, team := range in.Pairs {
		bars[i] = in.Points[team]
	}
	intoBars(bars)
	return intoPlaces(bars, in.Points, win)
}

// intoBars replaces the points of the two teams of each game by the game's two bars.
// It takes all games at once, because a call for each is slow in WebAssembly.
func intoBars(games []int32) {
	for i := 0; i+1 < len(games); i += 2 {
		low, high := min(games[i], games[i+1]), max(games[i], games[i+1])
		if high-low < win {
			high += draw
		}
		games[i], games[i+1] = low, high
	}
}

// barsOf returns the two bars of one game between teams on a and b points.
func barsOf(a, b int32) (lower, upper int32) {
	game := []int32{a, b}
	intoBars(game)
	return game[0], game[1]
}

// pointsOf returns the points of the two teams of game g, the lower first.
func (in Input) pointsOf(g int) (low, high int32) {
	first, second := in.Game(g)
	a, b := in.Points[first], in.Points[second]
	return min(a, b), max(a, b)
}

// intoPlaces returns, for each of points, 1 plus the number of bars above those
// points and a bonus. There is a bar for each team, and the places overwrite them.
// Neither the bonus nor a bar's lead over the highest points may be more than a win.
func intoPlaces(bars, points []int32, bonus int32) []int32 {
	var top int32
	for _, p := range points {
		top = max(top, p+win)
	}
	places := bars

	if int(top) <= 4*len(bars) {
		// The values are dense enough for a table with an entry for each.
		upTo := make([]int32, top+1) // the number of bars at or below each value
		for _, bar := range bars {
			upTo[bar]++
		}
		var total int32
		for value, count := range upTo {
			total += count
			upTo[value] = total
		}
		for team, p := range points {
			places[team] = 1 + total - upTo[p+bonus]
		}
		return places
	}

	sortedBars := order.Sorted(bars)
	higher := 0 // the bars above the team at hand; the teams only get weaker
	for _, team := range order.Descending(points) {
		for higher < len(sortedBars) && sortedBars[higher] > points[team]+bonus {
			higher++
		}
		places[team] = int32(1 + higher)
	}
	return places
}
