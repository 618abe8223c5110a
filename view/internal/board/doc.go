// Package board is the game on the screen: the race, the die, the coach and
// the two big buttons. Other screens draw with its Race, portraits and dice too.
package board
