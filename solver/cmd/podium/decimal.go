package main

import (
	"errors"
	"strconv"
)

// The flag library reads numbers as Go source does, so that 010 is 8. People
// mean 10, so every whole-number flag has one of the types below.

// A decimalInt is the value of a flag that holds an int.
type decimalInt int

// intFlag returns *target as a value for Flags().Var.
func intFlag(target *int) *decimalInt { return (*decimalInt)(target) }

func (d *decimalInt) Type() string   { return "int" }
func (d *decimalInt) String() string { return strconv.Itoa(int(*d)) }

func (d *decimalInt) Set(text string) error {
	n, err := strconv.Atoi(text)
	if errors.Is(err, strconv.ErrRange) {
		return errors.New("the number has too many digits")
	}
	if err != nil {
		return errors.New("it must be a whole number, written with the digits 0 to 9")
	}
	*d = decimalInt(n)
	return nil
}

// A decimalSeed is the value of a flag that holds a seed.
type decimalSeed uint64

// seedFlag returns *target as a value for Flags().Var.
func seedFlag(target *uint64) *decimalSeed { return (*decimalSeed)(target) }

func (d *decimalSeed) Type() string   { return "uint64" }
func (d *decimalSeed) String() string { return strconv.FormatUint(uint64(*d), 10) }

func (d *decimalSeed) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("it must be a whole number from 0 to 18446744073709551615")
	}
	*d = decimalSeed(n)
	return nil
}
