package picture

import (
	. "github.com/podium/podium/app/internal/markup"
	"github.com/podium/podium/solver/problem"
	"github.com/podium/podium/solver/soccer"
	"github.com/podium/podium/solver/words"
)

// mostPlacesShown is how much of the output the last step shows.
const mostPlacesShown = 20

// Steps follows the chosen team.
func (p *soccerPicture) Steps() []problem.Step {
	name := func(team int) words.Message { return words.Say("%s", p.names.teamWithin(team)) }
	p.steps = soccer.Steps(p.in, p.team(), name)
	steps := make([]problem.Step, len(p.steps))
	for i := range steps {
		steps[i] = p.steps[i].Step
	}
	return steps
}

// DrawStep has a row for each game, and a line down the middle for the team's total.
// What is above the total stands to the right of the line.
func (p *soccerPicture) DrawStep(index int) Node {
	step := &p.steps[index]
	rows := Parts{El("div.lanes.heads",
		El("div", Say("%d points or fewer", step.Total)), El("div", Say("More than %d points", step.Total)))}
	for i := range step.Games {
		game := &step.Games[i]
		var notAbove, above Parts
		for side, value := range game.Values {
			token := p.token(step, game, side)
			if value > step.Total {
				above = append(above, token)
			} else {
				notAbove = append(notAbove, token)
			}
		}
		rows = append(rows, El("div.lanes", ClassIf(i == step.Current, "current"), El("div", notAbove), El("div.above", above)))
	}
	if step.Rest > 0 {
		rows = append(rows, restOfGames(step))
	}
	return El("div.walk", ClassIf(step.Counted, "counted"), rows, El("p.sum", p.sum(step)))
}

// token is a team with its points, or one of a game's two numbers.
func (p *soccerPicture) token(step *soccer.Step, game *soccer.StepGame, side int) Node {
	team := int(game.Teams[side])
	value := El("strong", number(game.Values[side]))
	if game.Stage == soccer.Numbered {
		return El("span.token.numbered", value)
	}
	settled := game.Stage == soccer.Settled
	return El("span.token", ClassIf(settled, "settled"), ClassIf(team == step.Team, "followed"),
		p.names.teamCell(team), If(settled, El("small", Say("%d →", p.in.Points[team]))), value)
}

func restOfGames(step *soccer.Step) Node {
	above := Node{}
	switch step.RestStage {
	case soccer.Waiting:
	case soccer.Settled:
		above = El("span.token.settled", Said(words.Plural(step.RestAbove, "%s team", "%s teams")))
	case soccer.Numbered:
		above = El("span.token.numbered", Said(words.Plural(step.RestAbove, "%s number", "%s numbers")))
	}
	return El("div.lanes", ClassIf(step.Current == len(step.Games), "current"),
		El("div.soft", Said(words.Plural(step.Rest, "%s more game", "%s more games"))), El("div.above", above))
}

// sum is the line under the games, which says what has been counted.
func (p *soccerPicture) sum(step *soccer.Step) Text {
	best := int(p.best[step.Team])
	switch {
	case len(step.Answer) > mostPlacesShown:
		return Say("Output: %s…", step.Answer[:mostPlacesShown].String())
	case step.Answer != nil:
		return Say("Output: %s", step.Answer.String())
	case step.Place > 0:
		return Say("Best place: 1 + %d = %d", best-1, step.Place)
	case step.Counted:
		return Say("Numbers above %d: %d", step.Total, best-1)
	}
	return ""
}
