package reader

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A role is what a line does in the frame around a sample.
type role int

const (
	noRole role = iota // data
	prose              // words that are no known label
	fence
	decoration // a label that opens nothing: "Copy", a rule, a heading

	// The roles from here on open a section.
	titleLabel
	noteLabel
	inputLabel
	outputLabel
)

// vocabulary holds the words that labels are made of, by the role they give.
var vocabulary = [...][]string{
	decoration: strings.Fields(`copy скопировать копировать 复制 複製 コピー 복사
		standard стандартный data данные дані case cases file the my your for .txt
		participant's participant’s jury's jury’s correct участника жюри правильный`),
	titleLabel: strings.Fields(`example examples sample samples test tests пример примеры тест приклад
		样例 樣例 示例 範例 例 예제 ejemplo exemplo exemple beispiel`),
	noteLabel: strings.Fields(`note notes explanation hint примечание пояснение 说明 提示 解释`),
	inputLabel: strings.Fields(`input inputs stdin входные ввод вход вхідні 输入 輸入 入力 입력
		entrada entrée eingabe`),
	outputLabel: strings.Fields(`output outputs stdout answer expected выходные вывод выход ответ вихідні
		输出 輸出 出力 출력 salida saída sortie ausgabe`),
}

// classify returns the role of a line and the length of its frame. The line
// starts with neither white space nor quoting.
func classify(line []byte) (role, int) {
	if len(line) == 0 || isDigit(line[0]) {
		return noRole, 0
	}
	if info := bytes.TrimLeft(line, "`~"); len(line)-len(info) >= 3 {
		return classifyFence(line, info)
	}
	if r, length := label(line); r != noRole {
		return r, length
	}
	heading := bytes.TrimLeft(line, "#")
	if len(heading) < len(line) && hasLetter(heading) ||
		len(line) >= 3 && len(bytes.Trim(line, "-=*_ \t")) == 0 {
		return decoration, len(line)
	}
	if first := bytes.IndexFunc(line, isLetterOrDigit); first >= 0 && startsWithLetter(line[first:]) {
		return prose, 0
	}
	return noRole, 0
}

// classifyFence takes what follows a fence for its info string if that starts
// with a letter, as in "```input1|2,3", and otherwise for data.
func classifyFence(line, info []byte) (role, int) {
	if info = bytes.TrimLeft(info, spaces); !startsWithLetter(info) {
		return fence, len(line) - len(info)
	}
	_, rest, _ := bytes.Cut(info, []byte(" "))
	if r, _ := labelWord(info); r == inputLabel || r == outputLabel {
		return r, len(line) - len(rest)
	}
	return fence, len(line) - len(rest)
}

// label matches a label at the start of line: known words in any letter case,
// punctuation, and at most one short number. Data may follow on the same line
// only after a colon, because in "Input 1 2 3" the 1 could belong to either.
func label(line []byte) (_ role, length int) {
	const longest = 100
	var has [outputLabel + 1]bool
	numbered, afterColon := false, 0
scan:
	for length < min(len(line), longest) {
		rest := line[length:]
		char, size := utf8.DecodeRune(rest)
		switch r, n := labelWord(rest); {
		case n > 0:
			has[r], size = true, n
		case unicode.IsDigit(char) && !numbered && afterColon == 0 && has != [len(has)]bool{}:
			numbered, size = true, len(rest)-len(bytes.TrimLeftFunc(rest, unicode.IsDigit))
		case char == ':' || char == '：':
			afterColon = length + size
		case !strings.ContainsRune(" \t#*_.-–—/()[]【】№", char):
			break scan
		}
		length += size
	}
	if length < len(line) {
		// Bold marks may close after the colon, as in "**Input:** 6".
		length = len(line) - len(bytes.TrimLeft(line[afterColon:], "*_"))
		if afterColon == 0 {
			return noRole, 0
		}
	}
	if has[inputLabel] && has[outputLabel] {
		return titleLabel, length
	}
	for _, r := range [...]role{noteLabel, outputLabel, inputLabel, titleLabel, decoration} {
		if has[r] {
			return r, length
		}
	}
	return noRole, 0
}

// labelWord matches the longest word of the vocabulary at the start of text.
func labelWord(text []byte) (best role, length int) {
	if text[0] != '.' && !startsWithLetter(text) {
		return noRole, 0
	}
	for r, list := range vocabulary {
		for _, word := range list {
			if len(word) > length && len(word) <= len(text) && bytes.EqualFold(text[:len(word)], []byte(word)) {
				best, length = role(r), len(word)
			}
		}
	}
	return best, length
}

func isLetterOrDigit(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

func startsWithLetter(text []byte) bool {
	c, _ := utf8.DecodeRune(text)
	return unicode.IsLetter(c)
}
