package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestEveryNumberFlagIsDecimal(t *testing.T) {
	flagLine := regexp.MustCompile(`(?m)^ +(?:-\w, )?--([\w-]+)`)
	tried := 0
	for _, cmd := range rootCommand().Commands() {
		for _, match := range flagLine.FindAllStringSubmatch(cmd.Flags().FlagUsages(), -1) {
			value := cmd.Flags().Lookup(match[1]).Value
			if kind := value.Type(); !strings.Contains(kind, "int") && !strings.Contains(kind, "float") {
				continue
			}
			tried++
			if err := value.Set("010"); err != nil || value.String() != "10" {
				t.Errorf("%s --%s reads 010 as %v, error %v; use intFlag or seedFlag", cmd.Name(), match[1], value, err)
			}
		}
	}
	if tried == 0 {
		t.Error("no number flag was found")
	}
}
