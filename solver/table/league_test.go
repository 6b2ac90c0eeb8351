package table

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/podium/podium/solver/soccer"
)

const (
	fourClubs   = "Team,Pts\nRovers,47\nUnited,45\nCity,50\nTown,48\n"
	theirGames  = "Rovers v City\nTown v United\n"
	theirInput  = "2\n47 45 50 48\n0 2\n3 1\n"
	noHeader    = "Rovers\t47\nUnited\t45\nCity\t50\nTown\t48\n"
	withSpaces  = "Rovers 47\nUnited 45\nCity 50\nTown 48\n"
	inMarkdown  = "| Team | Pts |\n|---|---|\n| Rovers | 47 |\n| United | 45 |\n| City | 50 |\n| Town | 48 |\n"
	withColumns = "Pos\tClub\tP\tW\tAgainst\tGD\tPoints\n1\tRovers (C)\t29\t14\t20\t+9\t47\n2\tUnited*\t29\t15\t22\t−2\t45*\n" +
		"3\tCity[a]\t29\t16\t30\t0\t50\n4\tTown (R, Q)\t29\t14\t31\t-7\t48[b]\n"
)

func solveSoccer(text string, c Choice) (*Table, error) {
	return Solve(soccer.Spec().Problem(), text, c)
}

func wantLeague(t *testing.T, text string, c Choice, input string) *Table {
	t.Helper()
	table, err := solveSoccer(text, c)
	if table == nil || err != nil {
		t.Errorf("%q with %+v: got no solution: %v", text, c, err)
		return &Table{}
	}
	if got := table.Solution.InputText(); got != input {
		t.Errorf("%q with %+v: got %q, want %q", text, c, got, input)
	}
	return table
}

func TestGamesInEveryFormBesideEveryTable(t *testing.T) {
	for _, form := range []string{
		"A v B", "A vs. B", "A VS B", "A – B", "A–B", "A - B", "A-B", "A对B", "A 对阵 B", "A  B", "A 15:00 B",
		"A,B", "A\tB", "A;B", "| A | B |", `"A","B"`, "A\tv\tB", "- A v B", "1. A v B",
		"Sat 24 May 2025, 3pm A v B", "24/05/2025 15:00 A - B", "A v B (Sun 16:30)", "A v B, May 24th at 7.45 pm",
		"5月24日 周六 19:35 A对B", "2025-05-24,15:00,A,B,The Park", "38\tA\tB", "Saturday\tA v B\tThe Park",
	} {
		games := strings.NewReplacer("A", "ROVERS", "B", "city").Replace(form) + "\n" +
			strings.NewReplacer("A", "Tówn", "B", "United (R)").Replace(form) + "\n"
		for _, clubs := range []string{fourClubs, noHeader, inMarkdown, withColumns} {
			wantLeague(t, clubs+games, Choice{}, theirInput)
			wantLeague(t, clubs+"\nLast round - Sunday\nHome,Away\n"+games, Choice{}, theirInput)
			wantLeague(t, clubs, Choice{Fixtures: "Home v Away\n" + games}, theirInput)
		}
		wantLeague(t, games+"\n"+fourClubs, Choice{}, theirInput)
	}
}

func TestAColumnOfOpponents(t *testing.T) {
	const input = "2\n47 45 50 48\n0 2\n1 3\n"
	for _, text := range []string{
		"Team,Pts,Opponent\nRovers,47,City (H)\nUnited,45,at Town\nCity,50,v Rovers\nTown,48,United\n",
		"球队,积分,对手\nRovers,47,City\nUnited,45,Town\nCity,50,\nTown,48,-\n",
		"Rovers,47,City\nUnited,45,Town\nCity,50,Rovers\nTown,48,United\n",
		"Team,Pts,Next\nRovers,47,City\nUnited,45,\nCity,50,\nTown,48,\n\nUnited v Town\n",
	} {
		if table := wantLeague(t, text, Choice{}, input); table.Opponent != 2 {
			t.Errorf("%q: the opponents are column %d", text, table.Opponent)
		}
	}
}

func TestClubsAndNotes(t *testing.T) {
	table := wantLeague(t, "Rovers v City\n"+fourClubs+"\nSunday\nTown v United\nTown – lost 3 points\n", Choice{}, theirInput)
	if got, want := fmt.Sprint(table.Clubs), "[{Rovers 1 4} {United 2 4} {City 1 2} {Town 1 3}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if notes := fmt.Sprint(table.Notes); len(table.Notes) != 2 || !strings.Contains(notes, `"Sunday"`) || !strings.Contains(notes, "lost 3") {
		t.Errorf("got the notes %s", notes)
	}
}

func TestLeagueRefusals(t *testing.T) {
	for _, test := range []struct{ text, fixtures, want, unpaired string }{
		{fourClubs, "", "such as: Rovers v United", "Rovers United City Town"},
		{fourClubs + "Rovers v City", "", `2 teams have no game yet: "United", "Town"`, "United Town"},
		{fourClubs + "Albion,3\n" + theirGames, "", `"Albion" has no game`, "Albion"},
		{fourClubs + "Albion,3\nRovers v City", "", `odd, but every team must play; these have no game: "United", "Town", "Albion"`, "United Town Albion"},
		{fourClubs + "Rovers v City\n15:00 Town v Unitd", "", `row 7: the table has no team "Unitd"; did you mean "United"?`, "United Town"},
		{fourClubs + "Rovers,City\nTown,United FC", "", `no team "United FC"; did you mean "United"?`, "United Town"},
		{fourClubs + "Rovers v City\nTown v United 05", "", `no team "United 05"`, "United Town"},
		{fourClubs, "Rovers v City\n\nAlbion v Town", `line 3 of the fixtures: the table has no team "Albion"`, "United Town"},
		{fourClubs + theirGames + "United v City", "", `row 8: "United" has two games, against "Town" and against "City"`, ""},
		{fourClubs + theirGames + "City v Rovers", "", "is listed twice", ""},
		{fourClubs + "City v city", "", `"City" cannot play against itself`, ""},
		{fourClubs + "CÍTY,3\n", "", `row 6, column "Team": the team "CÍTY" is already in row 4`, ""},
		{fourClubs + "\u0301,3\nCounty,1", "", `row 6, column "Team": the name is missing`, ""},
		{fourClubs + "\u200e \u200e,3\nCounty,1", "", `row 6, column "Team": the name is missing`, ""},
		{fourClubs + "Albion,4.5\nCounty,1", "", `row 6, column "Pts": points must be a whole number`, ""},
		{fourClubs + "Albion,-2\nCounty,1", "", `but this is "-2"`, ""},
		{fourClubs + "Albion,\"1,000\"\nCounty,1", "", `but this is "1,000"`, ""},
		{fourClubs + "Albion,1000000001\nCounty,1", "", "more than 1,000,000,000", ""},
		{"Team,Pts,Opp\nRovers,1,Citty\nCity,2,Rovers", "", `row 2, column "Opp": the table has no team "Citty"; did you mean "City"?`, ""},
		{"Team,Pts\nA,1\nA v B,2\nB v C,3\nC,4\n\nA v B v C", "", "more than one game", ""},
	} {
		table, err := solveSoccer(test.text, Choice{Fixtures: test.fixtures})
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.text, err, test.want)
		} else if got := strings.Join(table.Unpaired, " "); got != test.unpaired {
			t.Errorf("%q: got %q unpaired, want %q", test.text, got, test.unpaired)
		}
	}
}

func TestFixturePairsAnyTwoNames(t *testing.T) {
	names := []string{
		"A", "A v B", "B v C", "C", "v", "Saint-Jean", "North - South", "Mill 05", "1. FC 1899 Dale", "Dale, The", `"C"`,
		`The "Owls"`, "x;y|z", "反对派", "Sat 15:00", "Bay (A)", "Bay (B)", "🦊", "النجم", "=1+1", "Home", "Away",
	}
	for _, separator := range ",;\t" {
		for shift := 1; shift < len(names); shift += 2 {
			var text strings.Builder
			w := csv.NewWriter(&text)
			w.Comma, w.UseCRLF = separator, separator == ';'
			records := [][]string{{"Team", "Pts"}}
			want := soccer.Input{Points: make([]int32, len(names))}
			for _, name := range names {
				records = append(records, []string{name, "0"})
			}
			if err := w.WriteAll(records); err != nil {
				t.Fatal(err)
			}
			paired := text.String()
			for first := 0; first < len(names); first += 2 {
				second := (first + shift) % len(names)
				paired = Fixture(paired, names[first], names[second])
				want.Pairs = append(want.Pairs, int32(first), int32(second))
			}
			wantLeague(t, paired, Choice{}, want.String())
		}
	}
}

func TestFixtureAfterAnyTable(t *testing.T) {
	numbered := "Team Pts\nMill 05 47\nDale 1899 45\nBay 04 Town 50\nHill 96 48\n"
	for _, text := range []string{fourClubs, noHeader, withSpaces, inMarkdown, withColumns, numbered, strings.ReplaceAll(fourClubs, "\n", "\r")} {
		table, err := solveSoccer(text, Choice{})
		if err == nil || len(table.Unpaired) != 4 {
			t.Errorf("%q: got %+v and %v", text, table, err)
			continue
		}
		names := table.Unpaired
		wantLeague(t, Fixture(Fixture(text, names[0], names[2]), names[3], names[1]), Choice{}, theirInput)
	}
	if got := Fixture(Fixture(fourClubs, "Rovers", "City"), "Town", "United"); got != fourClubs+"\n"+theirGames {
		t.Errorf("got %q", got)
	}
}

func TestNamesMatch(t *testing.T) {
	var teams roster
	names := []string{"Élan Großstadt", "St. Łódź", "Bay (A)", "Bay (B)", "Vale (North)", "Hà Nội", "Йорк", "海港", "King’s Iași"}
	for _, name := range names {
		teams.add(name)
	}
	for name, want := range map[string]string{
		"E\u0301LAN\u00a0 GROSSSTADT": names[0], "st lodz (c)*": names[1], "bay (b)": names[3], "vale (north) [note 1]": names[4],
		"HA NOI": names[5], "и\u0306орк": names[6], "海港（Ｃ）": names[7], "king's iasi": names[8],
		"Bay": "", "Vale": "", "Vale (South)": "", "Elan": "", "": "", "*": "",
	} {
		if got := teams.find(name); got != slices.Index(names, want) {
			t.Errorf("%q: got team %d, want %q", name, got, want)
		}
	}
}
