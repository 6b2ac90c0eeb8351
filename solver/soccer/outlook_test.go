package soccer

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/podium/podium/solver/words"
)

// An ending is a round and the place that it gives one team.
type ending struct {
	round Round
	place int
}

// forSmallLeagues plays every round of many small leagues, for each team.
func forSmallLeagues(check func(in Input, team int, endings []ending, best, worst int)) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 400 {
		var in Input
		for _, team := range r.Perm(2 + 2*r.IntN(4)) {
			in.Pairs = append(in.Pairs, int32(team))
			in.Points = append(in.Points, r.Int32N(10))
		}
		rounds := []Round{nil}
		for range in.Games() {
			var longer []Round
			for _, round := range rounds {
				for result := range Result(3) {
					longer = append(longer, append(slices.Clone(round), result))
				}
			}
			rounds = longer
		}
		for team := range in.Points {
			var endings []ending
			best, worst := len(in.Points), 1
			for _, round := range rounds {
				place := int(replay(in, round)[team])
				endings = append(endings, ending{round, place})
				best, worst = min(best, place), max(worst, place)
			}
			check(in, team, endings, best, worst)
		}
	}
}

func TestAnOutlookHoldsEveryResultThatWorks(t *testing.T) {
	forSmallLeagues(func(in Input, team int, endings []ending, best, worst int) {
		o := OutlookOf(in, team)
		if o.Best != best || o.Worst != worst {
			t.Fatalf("team %d of\n%v: got %+v, want places %d to %d", team, in, o, best, worst)
		}
		seen := make([][]Result, in.Games())
		for _, e := range endings {
			for g, result := range e.round {
				if e.place == best && !slices.Contains(seen[g], result) {
					seen[g] = append(seen[g], result)
				}
			}
		}
		var needs []need
		for g, results := range seen {
			slices.Sort(results)
			if g != o.Game && len(results) < 3 {
				needs = append(needs, need{g, results})
			}
		}
		ifWon, _ := o.needs(in, o.winToDefeat(in)[0])
		if !slices.Equal(slices.Sorted(slices.Values(o.enough)), seen[o.Game]) || fmt.Sprint(ifWon) != fmt.Sprint(needs) {
			t.Fatalf("team %d of\n%v: got %+v, want %v and %v", team, in, o, seen[o.Game], needs)
		}
	})
}

// The test reads the English back, and asks of every round whether a sentence covers it.
func TestSentencesCoverExactlyTheBestRounds(t *testing.T) {
	gains := map[string][]int32{
		"beat": {3}, "draw with": {1}, "lose to": {0}, "do not beat": {0, 1},
		"do not draw with": {0, 3}, "do not lose to": {1, 3}, "draw with or lose to": {0, 1},
	}
	clause := regexp.MustCompile(`(?: if|, and|,) (they|\d) ([a-z ]+) (\d)`)
	used := map[string]bool{}
	forSmallLeagues(func(in Input, team int, endings []ending, best, worst int) {
		sentences := OutlookOf(in, team).Sentences(in, strconv.Itoa)
		if last := sentences[len(sentences)-1].String(); !strings.Contains(last, "finish "+words.Ordinal(worst)) {
			t.Fatalf("team %d of\n%v: %q lacks place %d", team, in, last, worst)
		}
		var ways [][][]string
		for _, sentence := range sentences {
			text, _, _ := strings.Cut(sentence.String(), ", even if they lose")
			if strings.Contains(text, "finish "+words.Ordinal(best)) {
				ways = append(ways, clause.FindAllStringSubmatch(strings.ReplaceAll(text, " they ", fmt.Sprintf(" %d ", team)), -1))
			}
		}
		for _, e := range endings {
			after := in.Play(e.round).Points
			fails := func(match []string) bool {
				subject, verb, object := match[1][0]-'0', match[2], match[3][0]-'0'
				used[verb] = true
				return in.Opponents()[subject] != int32(object) || !slices.Contains(gains[verb], after[subject]-in.Points[subject])
			}
			covered := slices.ContainsFunc(ways, func(way [][]string) bool { return !slices.ContainsFunc(way, fails) })
			if covered != (e.place == best) {
				t.Fatalf("team %d of\n%v: %v gives place %d, but we say %q", team, in, e.round, e.place, sentences)
			}
		}
	})
	if len(used) != len(gains) {
		t.Errorf("the leagues use only %v", used)
	}
}

func TestSentencesStayShortInAHugeLeague(t *testing.T) {
	in := Input{Points: make([]int32, 20_000), Pairs: teams(10_000)}
	for team := 1; team < len(in.Points); team++ {
		in.Points[team] = 1
	}
	got := OutlookOf(in, 0).Sentences(in, strconv.Itoa)[0].String()
	want := "0 can finish 1st if they beat 1, 2 draw with 3, 4 draw with 5, 6 draw with 7, 8 draw with 9, " +
		"10 draw with 11, and 9,994 other games end well for them"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func ExampleOutlook_Sentences() {
	names := []string{"Rovers", "United", "City", "Town", "Athletic", "Wanderers", "Albion", "County"}
	in := Input{Points: []int32{30, 20, 33, 21, 31, 22, 40, 10}, Pairs: []int32{0, 1, 2, 3, 4, 5, 6, 7}}
	for _, sentence := range OutlookOf(in, 0).Sentences(in, func(team int) string { return names[team] }) {
		fmt.Println(sentence)
	}
	// Output:
	// Rovers can finish 2nd if they beat United, City lose to Town, and Athletic do not beat Wanderers
	// at worst, they finish 4th
}
