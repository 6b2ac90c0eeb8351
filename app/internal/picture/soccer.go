package picture

import (
	"fmt"
	"slices"

	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// tableOf returns a window that holds all of a real league, or some of a larger one.
func tableOf(in soccer.Input) window {
	if teams := len(in.Points); teams > 24 {
		return window{size: 12, total: teams}
	}
	return window{size: len(in.Points), total: len(in.Points)}
}

type soccerPicture struct {
	controls  Controls
	in        soccer.Input
	names     *roster
	before    soccer.Table
	opponents []int32
	best      soccer.Answer
	worst     []int32
	climber   int // of the first rows, the team that can gain the most places
	rows      window

	theirs soccer.Answer
	wrong  []int

	scenario *scenario
}

func newSoccer(in soccer.Input, best soccer.Answer, names *roster, c Controls) *soccerPicture {
	p := &soccerPicture{
		controls: c, in: in, names: names, before: soccer.Standings(in.Points), opponents: in.Opponents(),
		best: best, worst: soccer.Worst(in), rows: tableOf(in),
	}
	most := int32(-1)
	for _, team := range p.before.Teams[:p.rows.to()] {
		if gain := p.before.Place(int(team)) - best[team]; gain > most {
			p.climber, most = int(team), gain
		}
	}
	return p
}

func (p *soccerPicture) Compare(output string, verdict *problem.Verdict) {
	p.theirs, p.wrong = read(soccer.ParseAnswer, p.in, output, verdict)
}

func (p *soccerPicture) Draw() Node {
	fallback := p.climber
	if p.wrong != nil {
		fallback = p.wrong[0]
	}
	if team := picked(p.controls, len(p.in.Points), fallback); p.scenario == nil || team != p.scenario.team {
		p.scenario = newScenario(p.in, team, p.names, p.controls)
		p.rows.reveal(p.before.Row(team))
	}
	p.scenario.follow()
	long := len(p.in.Points) > 999 || p.in.Points[p.before.Teams[0]] > 999
	compared, league := p.wrong != nil, p.league()
	help := El("div.row",
		El("p.aside", Text("Choose a team to see a last round that gives it its best place. Then change any result.")),
		If(!p.rows.whole(), p.finder()),
		If(compared, Button(RightIcon, "Next wrong place", p.nextWrong, Class("chip"))),
	)
	title := fmt.Sprintf("A best round for %s", p.names.teamWithin(p.scenario.team))
	if p.scenario.changed {
		title = "The round, changed by you"
	}
	return El("div.soccer", ClassIf(long, "long"), ClassIf(p.names.Named(), "named"), ClassIf(len(p.in.Points) <= 10, "few"),
		versus(compared,
			yourSide("Your output", true, El("div.flow", league), help),
			rightSide(compared, title,
				If(!compared, help),
				p.scenario.status(),
				p.scenario.drawOutlook(),
				El("div.flow", If(!compared, league), p.scenario.drawGames(), p.scenario.drawTable()))),
	)
}

func (p *soccerPicture) finder() Node {
	if p.names.Named() {
		return p.names.finder(p.controls.Choose)
	}
	return finder("Team", 0, len(p.in.Points), p.controls.Choose)
}

func (p *soccerPicture) nextWrong() {
	next, _ := slices.BinarySearch(p.wrong, p.scenario.team+1)
	p.controls.Choose(p.wrong[next%len(p.wrong)])
}

func (p *soccerPicture) league() Node {
	// The bars share a scale, which spans the places that the rows can reach.
	first, last := int32(len(p.in.Points)), int32(1)
	for _, team := range p.before.Teams[p.rows.from:p.rows.to()] {
		first, last = min(first, p.best[team]), max(last, p.worst[team])
	}
	names := []string{"Team", "Pts", "Plays", "Best", "Range", "Worst"}
	if p.theirs != nil {
		names = append(names, "Yours")
	}
	return El("div.stack.league",
		El("div.row", El("h3", Text("Before the round")), p.rows.pager("teams")),
		El("table", columns(names...), El("tbody", OnItemClick(p.controls.Choose), p.rows.each(func(row int) Node {
			team := int(p.before.Teams[row])
			chosen, places := team == p.scenario.team, int(last-first+1)
			return El("tr", ClassIf(chosen, "chosen"), Item(team),
				El("th", Attr("scope", "row"),
					El("button.team", Attr("type", "button"), Label(p.names.team(team)), Bool("aria-pressed", chosen), p.names.teamCell(team))),
				El("td", number(p.in.Points[team])),
				El("td.soft", p.names.teamCell(int(p.opponents[team]))),
				El("td", El("strong", number(p.best[team]))),
				El("td", SVG("svg.range", Role("img"), Label("now "+words.Ordinal(p.before.Place(team))),
					SVG("line", Attr("x2", "100%"), Int("y1", 6), Int("y2", 6)),
					SVG("rect", percent("x", float64(p.best[team]-first), places), percent("width", float64(p.worst[team]-p.best[team]+1), places),
						Int("height", 12), Int("rx", 6)),
					SVG("circle", percent("cx", float64(p.before.Place(team)-first)+0.5, places), Int("cy", 6), Int("r", 3)),
				)),
				El("td.soft", number(p.worst[team])),
				p.yours(team),
			)
		}))),
		El("p.aside.key", Text("A bar spans the places that a team can end in; the dot is where it stands now.")),
	)
}

func (p *soccerPicture) yours(team int) Node {
	if p.theirs == nil {
		return Node{}
	}
	if _, wrong := slices.BinarySearch(p.wrong, team); wrong {
		return El("td.culprit", number(p.theirs[team]), CrossIcon, hidden(" is wrong"))
	}
	return El("td.right", number(p.theirs[team]), TickIcon)
}
