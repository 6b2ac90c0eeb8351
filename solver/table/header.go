package table

import (
	"slices"
	"strings"
	"unicode"
)

// The words that tables use, in lower case, each between two bars.
const (
	personWords = "|name|names|full name|student|student name|contestant|participant|competitor|player|pupil|who|" +
		"user|username|handle|姓名|名字|选手|学生|参赛者|用户|用户名|選手|"
	teamWords     = "|team|teams|team name|club|squad|球队|队伍|队名|俱乐部|球隊|"
	opponentWords = "|opponent|opponents|opp|next|next opponent|last opponent|next game|next match|plays|against|v|vs|versus|对手|下轮对手|末轮对手|對手|"
	pointsWords   = "|points|point|pts|pt|pnts|total points|积分|積分|"
	scoreWords    = "|score|scores|total|total score|final score|sum|mark|marks|total marks|result|=|σ|∑|" +
		"分数|成绩|得分|总分|总成绩|总得分|合计|分數|成績|總分|"
	rankWords = "|#|№|no|nr|rank|rk|place|pos|position|id|排名|名次|序号|编号|学号|考号|"
	// These columns hold numbers, but never the score.
	otherWords = "|age|year|class|penalty|time|played|pld|pl|mp|gp|w|won|drawn|l|lost|gf|ga|gd|+/-|" +
		"年龄|年级|班级|罚时|场次|胜|平|负|进球|失球|净胜球|"
	totalsWords = "|total|totals|grand total|sum|average|avg|mean|median|合计|总计|总分|平均|平均分|合計|總計|"
	absentWords = "|dns|dnf|dq|dsq|abs|absent|n/a|na|-|–|—|缺考|缺席|弃权|"
)

// listed reports whether a word is in one of the lists above.
func listed(list, word string) bool {
	return word != "" && len(word) < len(list) && !strings.Contains(word, "|") && strings.Contains(list, "|"+word+"|")
}

// heading returns a header as the lists would have it: "Score (max 100):" is "score".
func heading(text string) string {
	if at := strings.IndexAny(text, "(（["); at > 0 {
		text = text[:at]
	}
	return strings.ToLower(strings.Trim(strings.ReplaceAll(text, "_", " "), " .:：*▲▼"))
}

// mentions reports whether a header has a word of a list among its own.
func mentions(list, header string) bool {
	isBreak := func(c rune) bool { return !unicode.IsLetter(c) }
	for _, word := range strings.FieldsFunc(strings.ToLower(header), isBreak) {
		// Chinese has no spaces, so the last two characters count as a word too.
		ending := word[max(0, len(word)-len("成绩")):]
		if listed(list, word) || listed(list, ending) && word[0] > unicode.MaxASCII {
			return true
		}
	}
	return false
}

func headsNames(text string) bool  { return listed(personWords+teamWords, heading(text)) }
func headsScores(text string) bool { return listed(pointsWords+scoreWords, heading(text)) }

// isData reports whether a row could be a person or a team with a score.
func isData(r row) bool { return r.filled() > 1 && r.count(isScore) > 0 }

// mostTitles is how far down a header is looked for, in rows.
const mostTitles = 20

// findHeader returns the index of the header among rows, or -1, and that of the
// first row below the header and any titles.
func findHeader(rows []row) (header, first int) {
	rows = rows[:min(len(rows), mostTitles)]
	for i, r := range rows {
		if r.count(headsNames) > 0 && r.count(headsScores) > 0 {
			return i, i + 1
		}
	}
	header = -1
	for i, r := range rows {
		switch {
		case r.filled() < 2:
		case r.count(headsNames) > 0, r.count(headsScores) > 0 && r.count(isNumber) == 0:
			return i, i + 1
		case !isData(r) && !slices.ContainsFunc(r.cells, func(c cell) bool { return startsAsNumber(c.text) }):
			header = i
		case header >= 0 && len(rows[header].cells) >= r.filled():
			return header, header + 1
		default:
			return -1, i
		}
	}
	return -1, 0
}
