package picture

import (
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
	steps    []soccer.Step
	built    soccer.Answer // the user's places, or 0, while the answer is hidden; otherwise nil
}

func newSoccer(in soccer.Input, best soccer.Answer, names *roster, c Controls) *soccerPicture {
	p := &soccerPicture{
		controls:  c,
		in:        in,
		names:     names,
		before:    soccer.Standings(in.Points),
		opponents: in.Opponents(),
		best:      best,
		worst:     soccer.Worst(in),
		rows:      tableOf(in),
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
	copy(p.built, p.theirs)
	if p.wrong != nil {
		p.showTeam(p.wrong[0])
	}
}

// team returns the team that the picture is about.
func (p *soccerPicture) team() int {
	if p.wrong != nil {
		return picked(p.controls, len(p.in.Points), p.wrong[0])
	}
	return picked(p.controls, len(p.in.Points), p.climber)
}

func (p *soccerPicture) showTeam(team int) { p.rows.reveal(p.before.Row(team)) }

// choose picks a team and shows its row, even if that team was already chosen.
func (p *soccerPicture) choose(team int) {
	p.showTeam(team)
	p.controls.Choose(team)
}

func (p *soccerPicture) nextWrong() {
	next, _ := slices.BinarySearch(p.wrong, p.scenario.team+1)
	p.choose(p.wrong[next%len(p.wrong)])
}

func (p *soccerPicture) Draw() Node {
	if p.built != nil {
		return p.drawExercise()
	}
	if team := p.team(); p.scenario == nil || team != p.scenario.team {
		p.scenario = newScenario(p.in, team, p.names, p.controls)
		p.showTeam(team)
	}
	p.scenario.follow()
	compared := p.wrong != nil
	league := p.league()
	help := El("div.row",
		El("p.aside", Say("Choose a team to see a last round that gives it its best place. Then change any result.")),
		If(!p.rows.whole(), p.finder(p.choose)),
		If(compared, Button(RightIcon, "Next wrong place", p.nextWrong, Class("chip"))),
	)
	title := Say("A best round for %s", p.names.teamWithin(p.scenario.team))
	if p.scenario.changed {
		title = Say("The round, changed by you")
	}
	return El("div.soccer", p.sizes(), ClassIf(p.scenario.folded(), "folded"),
		versus(compared,
			yourSide(Say("Your output"), true, El("div.flow", league), help),
			rightSide(compared, title,
				If(!compared, help),
				p.scenario.status(),
				p.scenario.drawOutlook(),
				El("div.flow", If(!compared, league), p.scenario.drawGames(), p.scenario.drawTable()),
				p.scenario.drawActions())),
	)
}

// sizes tells the style sheet how much room the tables need.
func (p *soccerPicture) sizes() Parts {
	teams := len(p.in.Points)
	long := teams > 99 || p.in.Points[p.before.Teams[0]] > 999
	return Parts{ClassIf(long, "long"), ClassIf(p.names.Named(), "named"), ClassIf(teams <= 10, "few")}
}

func (p *soccerPicture) finder(goTo func(team int)) Node {
	if p.names.Named() {
		return p.names.finder(goTo)
	}
	return finder("Team", 0, len(p.in.Points), goTo)
}

func (p *soccerPicture) league() Node {
	// The bars share a scale, which spans the places that the rows can reach.
	first, last := int32(len(p.in.Points)), int32(1)
	for _, team := range p.before.Teams[p.rows.from:p.rows.to()] {
		first, last = min(first, p.best[team]), max(last, p.worst[team])
	}
	places := int(last - first + 1)
	head := El("tr", teamHeadings(), heading("", "Best"),
		El("th.bars", Attr("scope", "col"), LabelSay("Possible places"),
			El("div.axis", El("span", ordinal(first)), El("span", ordinal(last)))),
		heading("worst", "Worst"), If(p.theirs != nil, heading("", "Yours")))
	return El("div.stack.league",
		El("div.row", El("h3", Say("Before the round")), p.rows.pager("Earlier teams", "Later teams")),
		El("table", El("thead", head), El("tbody", OnItemClick(p.controls.Choose), p.rows.each(func(row int) Node {
			team := int(p.before.Teams[row])
			chosen := team == p.scenario.team
			now := p.before.Place(team)
			return El("tr", ClassIf(chosen, "chosen"), Item(team),
				El("th", Attr("scope", "row"),
					El("button.team", Attr("type", "button"), Label(Text(p.names.team(team))),
						Bool("aria-pressed", chosen), p.names.teamCell(team))),
				p.teamCells(team),
				El("td", El("strong", ordinal(p.best[team]))),
				El("td.bars", SVG("svg.range", Role("img"), LabelSay("now %s", words.Place(int(now))),
					SVG("line", Attr("x2", "100%"), Int("y1", 6), Int("y2", 6)),
					SVG("rect", percent("x", float64(p.best[team]-first), places),
						percent("width", float64(p.worst[team]-p.best[team]+1), places), Int("height", 12), Int("rx", 6)),
					SVG("circle", percent("cx", float64(now-first)+0.5, places), Int("cy", 6), Int("r", 3)),
				)),
				El("td.soft.worst", ordinal(p.worst[team])),
				p.yours(team),
			)
		}))),
		El("p.aside.key", Say("A bar goes from a team's best place to its worst. The dot is its place now.")),
	)
}

func heading(class string, name words.Phrase) Node {
	return El("th", Attr("scope", "col"), Class(class), Say(name))
}

// teamHeadings head a team and its [soccerPicture.teamCells].
func teamHeadings() Parts {
	return Parts{heading("", "Team"), heading("", "Points"), heading("opponent", "Against")}
}

func (p *soccerPicture) teamCells(team int) Parts {
	return Parts{El("td", number(p.in.Points[team])), El("td.soft.opponent", p.names.teamCell(int(p.opponents[team])))}
}

// ordinal writes a place so that it cannot be taken for points or for a team.
func ordinal(place int32) Text {
	if place < 1 {
		return number(place)
	}
	return Said(words.Place(int(place)))
}

func markedWrong() Node { return El("span", CrossIcon, El("span.unseen", Say("(wrong)"))) }

func (p *soccerPicture) yours(team int) Node {
	if p.theirs == nil {
		return Node{}
	}
	if _, wrong := slices.BinarySearch(p.wrong, team); wrong {
		return El("td.culprit", ordinal(p.theirs[team]), markedWrong())
	}
	return El("td.right", ordinal(p.theirs[team]), TickIcon)
}
