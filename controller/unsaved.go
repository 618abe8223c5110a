package controller

import "strings"

// SavingFails tells the controller that the Saver's writes have begun to fail, or work again.
func (c *Controller) SavingFails(fails bool) {
	c.savingFails = fails
	c.view.ShowStatus()
}

// Unsaved counts the games that quitting now would lose, and gives their records as the text of one file.
func (c *Controller) Unsaved() (count int, records string) {
	games := c.services.Saver.Unsaved()
	var text strings.Builder
	for _, game := range games {
		record, _ := c.Export(game) // which the Saver has found legal
		text.WriteString(record)
	}
	return len(games), text.String()
}
