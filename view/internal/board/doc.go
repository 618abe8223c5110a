// Package board is the game on the screen: the cards, the die, the turns, the
// coach and the two big buttons. Other screens draw with its Cards and dice too.
package board
