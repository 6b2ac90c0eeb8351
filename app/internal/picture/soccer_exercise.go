package picture

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// Hide turns the picture into a table in which the user gives each team a place.
func (p *soccerPicture) Hide() { p.built = make(soccer.Answer, len(p.in.Points)) }

// drawExercise shows only the input and the user's own places. Of those it marks
// only the one that the verdict names.
func (p *soccerPicture) drawExercise() Node {
	placed := 0
	for _, place := range p.built {
		if place > 0 {
			placed++
		}
	}
	send := func() { p.controls.Send(p.built.String()) }
	return El("div.soccer.unsolved", p.sizes(),
		El("div.row",
			El("p.aside", Say("Give each team the best place that it can reach. The first press gives it the place that it has now.")),
			If(!p.rows.whole(), p.finder(p.showTeam))),
		El("div.flow", El("div.stack.league",
			El("div.row", El("h3", Say("Before the round")), p.rows.pager("Earlier teams", "Later teams")),
			El("table",
				El("thead", El("tr", teamHeadings(), heading("", "Best place"))),
				El("tbody", p.rows.each(p.exerciseRow))))),
		El("div.row",
			El("p.aside", Role("status"), Say("Teams with a place: %s of %s", words.Number(placed), words.Number(len(p.built)))),
			Action(SendIcon, "Send to Your output", placed == len(p.built), send, Class("chip"))),
	)
}

func (p *soccerPicture) exerciseRow(row int) Node {
	team := int(p.before.Teams[row])
	place := p.built[team]
	name := p.names.teamWithin(team)
	shown := Text("?")
	if place > 0 {
		shown = ordinal(place)
	}
	move := func(by int32) {
		if place <= 0 {
			p.built[team] = p.before.Place(team)
			return
		}
		// A place from the user's output can be huge, so it is cut down before the addition.
		p.built[team] = min(place, int32(len(p.built))-by) + by
	}
	wrong := p.wrong != nil && p.wrong[0] == team && place == p.theirs[team]
	return El("tr",
		El("th", Attr("scope", "row"), El("span.team", p.names.teamCell(team))),
		p.teamCells(team),
		El("td", ClassIf(wrong, "culprit"), El("div.stepper",
			Action(LeftIcon, "", place != 1, func() { move(-1) }, LabelSay("A higher place for %s", name), Class("step")),
			El("output", shown, If(wrong, markedWrong())),
			Action(RightIcon, "", int(place) < len(p.built), func() { move(1) }, LabelSay("A lower place for %s", name), Class("step")))),
	)
}
