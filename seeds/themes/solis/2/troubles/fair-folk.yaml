troubles:
  fair-folk:
    signs:
    - Toadstools grow in a ring <spot>. Inside it, everything is a day earlier.
    - A purse left <nook> holds gold by candlelight, and otherwise beech leaves.
    - The saucer of cream <spot> has been emptied, washed and dried.
    - Hidden <nook> are dozens of iron nails, each one muffled in silk.
    - A pony shivers <spot>, lathered, its mane tied in a hundred tiny knots.
    - Sugared plums wait <nook>. Whoever eats one owes a favour, and knows it.
    - Worn through at the soles, a stranger’s boots go on dancing <spot>.
    - Green ointment is stowed <nook>. An eye smeared with it sees through disguises.
    - Potted foxgloves bow <spot>, then straighten up on seeing who you are.
    - A coat lies <spot>, turned inside out by someone desperate to get home.
    - Tucked <nook> is a stone with a hole, through which someone looks back.
    - A young man sits <spot>, asking after a king two centuries dead.
    - Words spoken <spot> come true if they rhyme, in the meanest possible way.
    - Flint arrowheads, small as barleycorns, are stored <nook>. They numb whatever they scratch.
    - Hoofprints have appeared <spot>, each brimming with violets that were not there yesterday.
    - "A warning is hidden <nook>: never thank them, and never give your name."
    spread:
    - The fair folk rode through here on the night of the bargain that haunts <want>, and things fell from their saddles.
    - Distances here have been wrong ever since <foe> passed by, and lost property turns up years before it is lost.
    - People leave offerings here in hope of avoiding what happened to <want>, and nobody has dared to steal them.
    - A fairy road runs through here towards <foe>. Those who use it pay a toll, which has never been collected.
    - Music was heard here on the night that things went wrong for <want>, and those who followed it left their belongings behind.
    - Rowan twigs and horseshoes show where someone held out here against the fair folk, and hid the family treasures from <foe>.
    wandering:
    - A hare in green gloves asks if it may have your attention, for keeps.
    - Tiny pallbearers pass with a dead wren, and expect hats off.
    - A fiddler, hired for one night eighty years ago, is looking for his mother.
    - Lights bob ahead of you, calling in the voices of people you miss.
    plots:
    - titles:
      - The Loan of a Child
      - Twelve Years and a Day
      - Which One Is Yours
      opening: Twelve years ago the fair folk swapped a baby for a wooden changeling. The mother loved it. Now they will swap back here, and burn the changeling.
      clock:
      - Bridle bells ring, and every scrap of iron turns cold.
      - Twigs creak, and everything smells suddenly of sap.
      - The exchange is made. Something small burns, smelling of applewood.
      want:
        who: Maire
        text: Maire, the mother, stands <spot>, gripping a poker. She wants both boys from <foe>, and offers her house, her loom and her remaining years.
      foe:
        who: Lady Hemlock
        text: Lady Hemlock, a fairy, sits <spot> with both boys, turning objectors into hares. She cannot refuse a wager, or destroy anything christened.
      levers:
      - text: A priest dozes <spot>, with a flask of holy water. Get him close enough to christen the changeling, and <foe> cannot burn it.
        rumour: A priest was led in circles all night, and gave up at <where>.
      - text: Iron dice are hidden <nook>, proof against enchantment. Wager yourself against both boys, and <foe> must play fair for the first time.
        rumour: The blacksmith left a toy at <where>, and said it was for emergencies.
      secrets:
      - text: The human boy’s fairy tutor hovers <spot>. The child adores <foe>, who raised him, and dreads being handed to a stranger like <want>.
        rumour: A beautifully dressed child was found crying at <where>, and did not know how.
      - text: A midwife rests <spot>. The stolen baby was dying, she says, and <want> asked for the swap. Outside fairyland he has a week.
        rumour: The old midwife followed the bells to <where>, looking as if she had business.
      wandering: Servants of <foe> gather kindling, and ask you to hold some.
      beyond: The babies were swapped here, and the neighbours have since made ready for the night when <foe> would return.
    - titles:
      - Until I Say Enough
      - The Small Print Reversed
      - A Fairy Overworked
      avoid: [mint, watermill]
      opening: Thirty years ago, a fairy promised to spin gold until a miller said Enough. Both are now here, and the fairy’s kin are coming to blight the county.
      clock:
      - Horns sound, very high and thin, from every direction.
      - Bread turns to moss in every pack and cupboard.
      - The fair folk arrive. Nothing in the county sprouts again.
      want:
        who: Sneezewort Longfinger
        text: Sneezewort Longfinger spins <spot>, worn almost transparent. He offers one wish, honestly interpreted, to whoever makes <foe> say the word.
      foe:
        who: Miller Osgood
        text: Miller Osgood counts gold <spot>, setting mastiffs on anyone who angles for the word. He speaks without thinking when pestered, or at dinner.
      levers:
      - text: The miller’s granddaughter, aged four, plays <spot> with <horn>. Seat her beside <foe>, distract the dogs, and wait until he shouts Enough.
        rumour: A dreadful noise comes from <where>, where a child was sent to be quieter.
      - text: A fairy ladle is hidden <nook>. It pours gravy until the diner cries Enough. Offer to serve <foe> his dinner.
        rumour: There was an accident with gravy at <where>, and the stain is enormous.
      secrets:
      - text: A nun prays <spot>. The gold from <foe> keeps her hospital open, and every coin will turn to straw when the bargain ends.
        rumour: Nuns call at <where> each month, and leave with a heavy basket.
      - text: A silver halter is hidden <nook>. Once released, <want> collects his fee, which is whoever made the miller say the word.
        rumour: The fairy crept to <where> to look at something, and came back smiling.
      wandering: A carter hauling straw to <foe> has had to fetch it from abroad.
      beyond: A cousin of <want> came here ahead of the rest, and found a way of getting one word out of the miller.
    - titles:
      - The Fear Merchant
      - Nothing to Be Afraid Of
      - Brave as Cattle
      opening: Some villagers sold their fear to a fairy, and have come here to celebrate. Six have already died, smiling, of things that any child would run from.
      clock:
      - Laughter rings out, then a crash, then more laughter.
      - Youngsters start a game involving carving knives and blindfolds.
      - The villagers light a bonfire, and stroll in out of curiosity.
      want:
        who: Old Wendelin
        text: Old Wendelin, who would not sell, shakes <spot>, restraining fearless neighbours with a rope. He offers his lucky knife if <foe> returns their fear.
      foe:
        who: Lord Aspen
        text: Lord Aspen, the buyer, cowers <spot>, shooting at every sound. He would return the fear if comforted, or given grounds for a refund.
      levers:
      - text: A child’s comfort blanket has been left <nook>, no longer needed. Get it round the shoulders of <foe>, and he will agree to anything.
        rumour: A toddler walked away from something precious at <where>, without looking back.
      - text: One villager kept back a fear of moths, and hid it <nook>. Show <foe> that he was cheated, and he cancels the sale.
        rumour: Somebody at <where> cheated the fairy, just slightly, out of habit.
      secrets:
      - text: A woman rests <spot>, bruises fading, halfway through leaving her husband. If <foe> returns her fear, she knows that she will go back.
        rumour: One woman packed a bag straight after the sale, and walked to <where>.
      - text: An apothecary lurks <spot>. She knows that the fear will return all at once, and stop weak hearts. <want> has bought her silence.
        rumour: The one man who did not sell has been spending money near <where>.
      wandering: A customer of <foe> invites you to stroke the adder she has found.
      beyond: The sale was held here, and <foe> fled the moment he had paid, overlooking something that might yet undo it.
