package e2e

import (
	"strings"
	"testing"
)

func TestAScoreboardGetsItsNamesBack(t *testing.T) {
	p := open(t, "#p=awards")
	const gbk = "\xd0\xd5\xc3\xfb,\xb7\xd6\xca\xfd\r\n\xd5\xc5\xc8\xfd,90\r\n\xc0\xee\xcb\xc4,80\r\n\xcd\xf5\xce\xe5,70\r\n"
	p.Drop("#input", p.file("scores.csv", gbk))
	p.has("#result", "Degree 1: 90 and above, 1 person张三")

	p.Paste("#input", "Team\tDay 1\tDay 2\n=Ants\t1\t87.5\n<b>Bees</b>\t2\t80\nCats\t3\t70\nDogs\t4\tDNS\n")
	p.Click("#candidates button:last-child")
	p.has("#result", "Degree 1: 87.5 and above")
	p.has("#result", "<b>Bees</b>")
	p.has("#left-out", "Dogs")
	p.is("#score-column", "3")
	p.Click("#copy")
	p.has("#notice", "Copied")
	if got := p.Clipboard(); !strings.HasPrefix(got, "degree\n1\n2\n3\n") {
		t.Errorf("Copy gives %q", got)
	}
	if got := p.download("#download"); !strings.Contains(got, "'=Ants") {
		t.Errorf("Download gives %q", got)
	}

	p.Paste("#input", "Team,Score\nA,20\nB,9\nC,9\nD,9\nE,8\nF,8\nG,5\nH,5\n")
	p.has("#ties.warn", "These all have 9:BCD")
	p.Click("#keep-ties")
	p.has("#result", "Degree 1: 9 and above, 4 people")
}

func TestAFanPairsTheTeams(t *testing.T) {
	p := open(t, "#p=soccer")
	p.Paste("#input", "Club\tPts\nAnts\t47\nBees\t45\nCats\t50\nDogs\t48\n")
	for _, team := range []string{"Ants", "Cats", "Dogs", "Bees"} {
		p.Press(team)
	}
	p.is("#output", soccerAnswer)
	p.has("#result", "Bees2nd4th")
}
