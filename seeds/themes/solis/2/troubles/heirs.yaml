troubles:
  heirs:
    signs:
    - Three cousins’ name tags are tied to one armchair <spot>.
    - A sliced onion is hidden <nook>, wrapped in a black-edged handkerchief.
    - Two nephews with spades sit <spot>, each waiting for the other to leave.
    - Stowed <nook> is a forged will, with a blank left for the highest bidder.
    - A dining table stands <spot>, sawn into scrupulously equal fifths.
    - A family tree, hidden <nook>, has been pruned with scissors.
    - Funeral ham is laid out <spot>. Each relative is waiting for another to taste.
    - Mourning clothes lie <nook>, hired by the hour and due back.
    - A portrait of the deceased leans <spot>, visibly enjoying all this.
    - Practice signatures fill a copybook <nook>, getting shakier on purpose.
    - An old dog lies <spot>, guarding some slippers, the only real mourner.
    - The silver has been hidden <nook> by one niece, for safety from another.
    - A lawyer’s meter ticks <spot>, dropping beads of the estate into his bag.
    - Gummed false birthmarks, in the family shape, are stored <nook>.
    - Slit cushions are heaped <spot>. One has been missed, and crackles.
    - Unopened birthday letters to the deceased lie <nook>, all from one child.
    spread:
    - The deceased kept things here that were left off the inventory, and <foe> has not yet thought to search for them.
    - The deceased came here often towards the end, carrying parcels, and never told <want> why.
    - Disinherited cousins camped here to plot against <foe>, until they fell out over something that they found and could not shift.
    - Four hopeful relations have already chalked this place into quarters. Their lines stop short of one corner, which frightens even <want>.
    - The deceased once mentioned this place, in a tone that made <foe> ask for a chair.
    - Heirlooms were spirited here during the funeral, before <want> could count them, and not all have been fetched away.
    wandering:
    - A long-lost son, the third today, asks you to check his accent.
    - Two sisters pass, each gripping one end of a clock.
    - The notary needs two witnesses, and keeps his hand over the text.
    - An unpaid housekeeper of forty years is leaving with one small bag.
    plots:
    - titles:
      - To My Nephew, My Temper
      - The Residue
      - Grandfather in Instalments
      opening: Dead Baron Ostrava bequeathed his voice, eyes, walk and temper to different heirs. One is tearing them out of the others here, and becoming the baron.
      clock:
      - A dead man’s cough is heard, in a young throat.
      - Someone screams, and afterwards has no laugh of their own.
      - The baron is complete, and resumes charge of the family.
      want:
        who: Cousin Milena
        text: Cousin Milena, who inherited the baron’s eyes, cowers <spot>. She offers her share of the money to be safe from <foe>, who wants them.
      foe:
        who: Radovan
        text: Radovan limps about <spot>, mostly baron, with a strangler’s grip. He grabs every bequest. A conscience would ruin him, as would remembering himself.
      levers:
      - text: The baron’s conscience lies <nook>, unused and unclaimed. Call it the best bequest. <foe> will seize it, and give up everything in horror.
        rumour: One small legacy was refused by everyone, and put away at <where>.
      - text: Radovan’s old toy boat is hidden <nook>. Shown it, <foe> will be himself for a minute, long enough to renounce the inheritance aloud.
        rumour: The young man went to <where> on his last good day, to leave something.
      secrets:
      - text: A gentle nun prays <spot>, named in the will as next in line. Whatever is taken from <foe> passes straight to her.
        rumour: A nun at <where> has caught herself sneering, for the first time ever.
      - text: A white cane is hidden <nook>. <want> was blind until she inherited the baron’s eyes. If the baron is ended, so is her sight.
        rumour: The cousin stands at <where> for hours, just looking at colours.
      wandering: An uncle, robbed of his inherited walk by <foe>, drags himself past.
      beyond: The will was read here, and something that <foe> would not take with him that day could finish the baron.
    - titles:
      - Last One Holding It
      - Pass the Parcel
      - The Unwanted Estate
      opening: Great-Aunt Eudoxia’s heirs came here to squabble over her fortune. However, a swamp, ninety lawsuits and the family curse go to whoever holds her key at midnight.
      clock:
      - Running feet are followed by a cry of Not Me.
      - A watch chimes eleven, and the heirs stop playing fair.
      - Midnight strikes. Someone inherits, and their hair turns to eels.
      want:
        who: Executor Banerjee
        text: Executor Banerjee pants <spot>, holding the key, which keeps turning up in his pockets. He offers his fee if <foe> has it at midnight.
      foe:
        who: Cousin Fitzroy
        text: Cousin Fitzroy, a pickpocket, limbers up <spot>. Given the key, he plants it on you and runs. He cannot resist jewels or pie.
      levers:
      - text: A jewel case with a false bottom waits <nook>. Put the key inside, guard it showily, and <foe> will steal it himself.
        rumour: The aunt’s conjuror friend left a wedding present at <where>, never opened.
      - text: The cook stands <spot> with raw pastry and a grudge. Bring her the key, and she will see that <foe> swallows it whole.
        rumour: Someone at <where> is rolling out pastry as though it had insulted her.
      secrets:
      - text: The aunt’s tenants wait <spot>. Whoever inherits the curse becomes their landlord too, and <foe> has sworn to evict them all.
        rumour: Some damp people have come to <where>, to ask who will be getting the swamp.
      - text: The aunt’s ghost sits <spot>. The curse ends if anybody bears it willingly for a year. Forced on <foe>, it doubles and spreads.
        rumour: The old lady has been seen at <where> since her funeral, waiting to be asked.
      wandering: An aunt fleeing <foe> has sewn up all her pockets, and offers you thread.
      beyond: The family played its party games here, and <foe> lost only once, by a trick that would work again.
    - titles:
      - The Tontine
      - Two Left of Twenty
      - Survivor Takes All
      avoid: [desert, glacier, mint, mountain-pass]
      opening: Twenty schoolgirls willed their pennies to whichever lived longest. The fund would now buy a kingdom. After the eighteenth funeral, both survivors have come here, armed.
      clock:
      - A walking frame clicks along, with terrible patience.
      - Something explodes, and an old voice calls out, “Missed!”
      - One friend is left, very rich, with nobody to tell.
      want:
        who: Miss Adaeze
        text: Miss Adaeze, ninety, knits <spot>, wearing a breastplate. She wants one peaceful tea with <foe>, and will name the peacemakers in her will.
      foe:
        who: Miss Hortense
        text: Miss Hortense oils a crossbow <spot>, ringed with tripwires, shooting at anyone helpful. She longs to win, but honours schoolgirl oaths.
      levers:
      - text: An undertaker waits <spot> with an empty coffin. Fake the death of <want>, and <foe> will disarm, attend, and discover that she misses her.
        rumour: An undertaker has followed those ladies to <where>, as he has for years.
      - text: The school’s truce flag, a grey stocking, is hidden <nook>. Wave it, crying Pax, and <foe> must disarm, as she swore to at ten.
        rumour: Twenty little girls once hid something at <where>, and spat on it.
      secrets:
      - text: Teacakes are hidden <nook>, dusted with arsenic. <want> baked them for her peaceful tea, as she did for the other eighteen.
        rumour: The sweet one has been baking at <where>, in very thick gloves.
      - text: A doctor shelters <spot>. He says that the feud is all that gets either woman up. At peace, both will be dead by spring.
        rumour: A physician at <where> keeps selling crossbow bolts, and calls it treatment.
      wandering: A great-nephew, sent by <foe>, apologetically rolls a powder keg past you.
      beyond: The twenty girls swore their pact here, and a visit might turn up some way of disarming <foe>.
