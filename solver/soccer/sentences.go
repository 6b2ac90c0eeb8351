package soccer

import (
	"slices"

	"github.com/podium/podium/solver/words"
)

// mostNamed is how many other games a sentence names before it only counts them.
const mostNamed = 6

// Sentences says what the team must do for its best place and which other results
// it needs, then gives its worst place. Each result of its own that can be enough
// is in one sentence, shared with those that need the same. There are at most four
// sentences, of bounded length, and the time is linear.
func (o Outlook) Sentences(in Input, name func(team int) string) []words.Message {
	club, best := name(o.Team), words.Place(o.Best)
	if o.Best == o.Worst {
		return []words.Message{words.Say("%s will finish %s, whatever happens", club, best)}
	}
	at := slices.Index(in.Pairs, int32(o.Team))
	opponent := name(int(in.Pairs[partner(at)]))

	var sentences []words.Message
	for from := 0; from < len(o.enough); {
		needs, _ := o.needs(in, o.enough[from])
		to := from
		for to+1 < len(o.enough) && o.needsTheSame(in, o.enough[to+1], needs) {
			to++
		}
		var conditions []words.Message
		own := ownClause(from, to)
		if own != "" {
			conditions = append(conditions, words.Say(own, opponent))
		}
		all := allOf(append(conditions, needClauses(in, needs, name)...))
		var sentence words.Message
		switch {
		case own == "":
			sentence = words.Say("%s can finish %s if %s, even if they lose to %s", club, best, all, opponent)
		case from == 0:
			sentence = words.Say("%s can finish %s if %s", club, best, all)
		default:
			sentence = words.Say("they can also finish %s if %s", best, all)
		}
		sentences = append(sentences, sentence)
		from = to + 1
	}
	return append(sentences, words.Say("at worst, they finish %s", words.Place(o.Worst)))
}

func (o Outlook) needsTheSame(in Input, own Result, needs []need) bool {
	others, _ := o.needs(in, own)
	return slices.EqualFunc(needs, others, func(a, b need) bool { return a.game == b.game && slices.Equal(a.results, b.results) })
}

// ownClause describes a run of the team's own results, which are counted from the
// win down. It takes the opponent, and is empty for all three.
func ownClause(from, to int) words.Phrase {
	const won, drawn, lost = 0, 1, 2
	switch [2]int{from, to} {
	case [2]int{won, won}:
		return "they beat %s"
	case [2]int{won, drawn}:
		return "they do not lose to %s"
	case [2]int{drawn, drawn}:
		return "they draw with %s"
	case [2]int{drawn, lost}:
		return "they draw with or lose to %s"
	case [2]int{lost, lost}:
		return "they lose to %s"
	}
	return ""
}

func needClauses(in Input, needs []need, name func(team int) string) []words.Message {
	var clauses []words.Message
	for i, n := range needs {
		if left := len(needs) - i; i == mostNamed-1 && left > 1 {
			return append(clauses, words.Say("%s other games end well for them", words.Number(left)))
		}
		first, second := in.Game(n.game)
		clauses = append(clauses, n.clause(name(int(first)), name(int(second))))
	}
	return clauses
}

// clause describes a need from the side of the team that must be held back.
func (n need) clause(first, second string) words.Message {
	drawWorks := slices.Contains(n.results, Draw)
	firstMayWin, secondMayWin := slices.Contains(n.results, FirstWins), slices.Contains(n.results, SecondWins)
	var phrase words.Phrase
	switch {
	case firstMayWin && secondMayWin:
		phrase = "%s do not draw with %s"
	case !firstMayWin && !secondMayWin:
		phrase = "%s draw with %s"
	case drawWorks:
		phrase = "%s do not beat %s"
	default:
		phrase = "%s lose to %s"
	}
	if firstMayWin && !secondMayWin {
		first, second = second, first
	}
	return words.Say(phrase, first, second)
}

// allOf lists one or more conditions that must all hold.
func allOf(conditions []words.Message) words.Message {
	list, last := conditions[0], len(conditions)-1
	if last == 0 {
		return list
	}
	for _, condition := range conditions[1:last] {
		list = words.Say("%s, %s", list, condition)
	}
	return words.Say("%s, and %s", list, conditions[last])
}
