package table

import (
	"slices"

	"github.com/podium/podium/solver/awards"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/words"
)

// An entrant is a row of a scoreboard that has a score.
type entrant struct {
	index int // in the grid's body
	score number
}

// solveScoreboard sets t.Solution, t.Diplomas and t.degrees.
func solveScoreboard(p problem.Problem, g *grid, c Choice, t *Table) error {
	if len(g.body) > problem.MaxCount {
		return g.tooLong(problem.MaxCount)
	}
	entrants, leftOut, err := g.readEntrants()
	if err != nil {
		return err
	}
	if len(entrants) < 3 {
		return g.refuseTop(words.Say("three degrees need at least 3 people with a score, but the table has %d", len(entrants)))
	}
	if err := g.checkCommas(entrants); err != nil {
		return err
	}
	in, labels, err := g.scale(entrants)
	if err != nil {
		return err
	}
	t.Solution, err = p.SolveLabelled(in.String(), labels)
	if err != nil {
		return err
	}

	ranking := awards.Rank(in)
	board := board{ranking: ranking}
	for _, student := range awards.Students(in, nil) {
		board.names = append(board.names, labels.Names[student])
		board.scores = append(board.scores, g.body[entrants[student].index].cell(g.score).text)
	}
	t.Diplomas = board.diplomas(c.KeepTies)
	t.Diplomas.LeftOut = leftOut

	t.degrees = slices.Repeat(awards.Answer{awards.None}, len(g.body))
	for student, degree := range ranking.Answer(in, t.Diplomas.Split) {
		t.degrees[entrants[student].index] = degree
	}
	return nil
}

// readEntrants returns the rows with a score, and the names in those without one.
func (g *grid) readEntrants() (entrants []entrant, leftOut []string, err error) {
	entrants = make([]entrant, 0, len(g.body))
	for i, r := range g.body {
		text := r.cell(g.score).text
		score, ok := parseNumber(text)
		switch {
		case ok && score.negative:
			return nil, nil, g.refuseCell(r, g.score, words.Say("the score is %s, but it cannot be negative", text))
		case ok:
			entrants = append(entrants, entrant{index: i, score: score})
		case text == "" || isScore(text):
			leftOut = append(leftOut, g.nameOf(r))
		default:
			return nil, nil, g.refuseCell(r, g.score, words.Say("expected a score, an empty cell or DNS, found %q", shorten(text)))
		}
	}
	return entrants, leftOut, nil
}

// checkCommas refuses a score such as 1,200 where the comma may group thousands
// and that would change the result. Another score such as 87,5 settles it.
func (g *grid) checkCommas(entrants []entrant) error {
	doubtful, allHaveCommas := -1, true
	for _, e := range entrants {
		switch {
		case !e.score.comma:
			allHaveCommas = false
		case !isGrouped(e.score.whole + "," + e.score.fraction):
			return nil
		case doubtful < 0:
			doubtful = e.index
		}
	}
	if doubtful < 0 || allHaveCommas {
		return nil
	}
	r := g.body[doubtful]
	return g.refuseCell(r, g.score, words.Say(
		"the comma in %s may group thousands or start decimals; remove it, or write a decimal point", r.cell(g.score).text))
}

// scale makes whole numbers of the scores, all by the same power of ten.
func (g *grid) scale(entrants []entrant) (in awards.Input, labels problem.Labels, err error) {
	finest := entrants[0]
	for _, e := range entrants {
		if e.score.decimals() > finest.score.decimals() {
			finest = e
		}
	}
	labels.Decimals = finest.score.decimals()
	for _, e := range entrants {
		r := g.body[e.index]
		score, fits := e.score.scaled(labels.Decimals)
		if !fits {
			if _, fitsUnscaled := e.score.scaled(0); !fitsUnscaled {
				return in, labels, g.refuseCell(r, g.score, words.Say(
					"the score is %s, past the limit of %s", shorten(r.cell(g.score).text), words.Number(problem.MaxValue)))
			}
			r = g.body[finest.index]
			return in, labels, g.refuseCell(r, g.score, words.Say(
				"%s has too many decimals; round the scores so that the highest has at most 9 digits", shorten(r.cell(g.score).text)))
		}
		in.Scores = append(in.Scores, score)
		labels.Names = append(labels.Names, g.nameOf(r))
	}
	return in, labels, nil
}

// A board holds the people from the best score down, with their scores as written.
type board struct {
	ranking       awards.Ranking
	names, scores []string
}

func (b board) diplomas(keepTies bool) *Diplomas {
	d := &Diplomas{Split: b.ranking.Best(), CanKeep: true}
	d.Parted = b.parted(d.Split)
	if len(d.Parted) > 0 {
		var together awards.Split
		together, d.CanKeep = b.ranking.BestKeepingTies()
		if keepTies && d.CanKeep {
			d.Split = together
		}
	}
	d.Kept = keepTies && d.CanKeep
	from := 0
	for i, cut := range d.Split {
		d.Degrees[i] = Degree{Title: awards.DegreeName(i + 1), Lowest: b.scores[cut-1], Names: b.names[from:cut:cut]}
		from = cut
	}
	return d
}

// parted returns each run of equal scores that a split cuts through.
func (b board) parted(split awards.Split) []Parted {
	var parted []Parted
	to := 0
	for _, cut := range split {
		if cut < to || cut == len(b.ranking) || b.ranking[cut-1] != b.ranking[cut] {
			continue
		}
		from := slices.Index(b.ranking, b.ranking[cut])
		to = cut
		for to < len(b.ranking) && b.ranking[to] == b.ranking[cut] {
			to++
		}
		parted = append(parted, Parted{Score: b.scores[from], Names: b.names[from:to:to]})
	}
	return parted
}
