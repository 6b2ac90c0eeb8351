package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/table"
	"github.com/podium/podium/solver/words"
)

// tableTools says which columns of a table were taken, and asks what the table
// leaves open.
type tableTools struct {
	app.Compo
	Props

	first string // the team that waits for its opponent to be chosen
}

func (c *tableTools) Render() app.UI {
	d := c.State.Desk
	t := d.Table
	switch {
	case t == nil:
		return El("div", Bool("hidden", true)).UI()
	case t.Bare:
		return El("div", Button(NoIcon, "Use as scores", d.UseAsScores, Attr("id", "use-scores"), Class("solid"))).UI()
	}
	league := d.Problem.ID == "soccer"
	score := words.Phrase("Scores")
	if league {
		score = "Points"
	}
	return El("div.table-tools",
		c.candidates(t),
		c.pairing(t.Unpaired),
		If(len(t.Columns) > 1, El("div.columns-taken", Role("group"), LabelSay("The columns that are used"),
			c.column("name-column", "Names", t.Name, func(choice *table.Choice) *string { return &choice.Name }),
			c.column("score-column", score, t.Score, scoreOf),
			If(league && len(t.Columns) > 2,
				c.column("opponent-column", "Opponents", t.Opponent, func(choice *table.Choice) *string { return &choice.Opponent })),
		)),
	).UI()
}

func scoreOf(choice *table.Choice) *string { return &choice.Score }

// choose sets one part of the choice.
func (c *tableTools) choose(part func(*table.Choice) *string, column string) {
	choice := c.State.Desk.Choice
	*part(&choice) = column
	c.State.Desk.ReadTable(choice)
}

func (c *tableTools) column(id string, label words.Phrase, taken int, part func(*table.Choice) *string) Node {
	t := c.State.Desk.Table
	return El("label", Say(label), El("select#"+id, On("change", func(e Event) { c.choose(part, e.Value()) }),
		El("option", Attr("value", " "), Bool("selected", taken < 0), Bool("hidden", true), Text("–")),
		Each(t.Columns, func(i int, _ string) Node {
			return El("option", Int("value", i+1), Bool("selected", i == taken), columnTitle(t, i))
		}),
	))
}

func columnTitle(t *table.Table, column int) Text {
	if t.Columns[column] == "" {
		return Say("Column %d", column+1)
	}
	return Text(t.Columns[column])
}

func (c *tableTools) candidates(t *table.Table) Node {
	return If(len(t.Candidates) > 0, El("div#candidates.box.offer",
		El("p", Say("Which column counts?")),
		El("div.chips", Each(t.Candidates, func(_, column int) Node {
			return Button(NoIcon, "", func() { c.choose(scoreOf, strconv.Itoa(column+1)) }, columnTitle(t, column), Class("solid"))
		})),
	))
}

// pairing lets the user make a game with two clicks.
func (c *tableTools) pairing(teams []string) Node {
	const most = 60
	if len(teams) < 2 {
		return Node{}
	}
	if !slices.Contains(teams, c.first) {
		c.first = ""
	}
	ask := Say("Who plays whom? Choose two teams for each game, or paste the games below the table.")
	return El("div#pairing.box.offer", El("p", ask),
		El("div.chips", Each(teams[:min(len(teams), most)], func(_ int, team string) Node {
			return Button(NoIcon, "", func() { c.pick(team) }, El("bdi", Text(team)), Class("chip"), Bool("aria-pressed", team == c.first))
		})),
	)
}

func (c *tableTools) pick(team string) {
	first := c.first
	c.first = ""
	switch first {
	case "":
		c.first = team
	case team:
	default:
		c.State.Desk.Pair(first, team)
	}
}
