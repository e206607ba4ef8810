troubles:
  heirs:
    signs:
    - Three cousins' name tags are tied to one armchair <spot>.
    - A sliced onion is hidden <nook>, wrapped in a black-edged handkerchief.
    - Two nephews with spades sit <spot>, each waiting for the other to leave.
    - Stowed <nook> is an earlier will, leaving everything to whoever visited. Nobody did.
    - A dining table stands <spot>, sawn into scrupulously equal fifths.
    - The family tree <nook> has been pruned with scissors.
    - Funeral ham is laid out <spot>. Each relative is waiting for another to taste.
    - Mourning clothes lie <nook>, hired by the hour and due back.
    - A portrait of the deceased leans <spot>, visibly enjoying all this.
    - Practice signatures fill a copybook <nook>, getting shakier on purpose.
    - An old dog lies <spot> on a pair of slippers, the only real mourner.
    - The silver has been hidden <nook> by one niece, for safety from another.
    - A lawyer's meter ticks <spot>, dropping beads of the estate into his bag.
    - False birthmarks, in the family shape, are stored <nook> with a pot of gum.
    - Slit cushions are heaped <spot>. One has been missed, and crackles.
    - Unopened birthday letters to the deceased lie <nook>, all from one child.
    spread:
    - It belongs to the same estate, but was left off the inventory, and <foe> has not yet thought to search it.
    - The deceased came here often towards the end, carrying parcels, and never told <want> why.
    - Disinherited cousins have camped in it to plot against <foe>, and have already fallen out over what they found.
    - Four heirs have each been left a quarter of it. Their chalk lines stop short of one corner, which frightens even <want>.
    - The will mentions it in a clause that made <foe> ask for a chair.
    - Furniture was spirited here during the funeral, before <want> could count it, and the drawers are full.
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
      opening: Old Baron Ostrava left his heirs his voice, his walk, his temper and his appetites. They accepted. Now one of them is collecting the set here.
      clock:
      - A dead man's cough is heard, in a young throat.
      - Someone screams, and afterwards has no laugh of their own.
      - The baron is complete, and resumes charge of the family.
      want:
        who: Cousin Milena
        text: Cousin Milena hides <spot>, with the baron's eyes. She offers her share of the money to be safe from <foe>, who was her brother.
      foe:
        who: Radovan
        text: Radovan limps about <spot>, mostly baron, tearing out bequests with the old man's hands. The one unwanted legacy would ruin him, as would disclaiming.
      levers:
      - text: The baron's conscience lies <nook>, unused, in the box where the lawyer left it. Call it the best bequest, and <foe> will seize it.
        rumour: One small legacy was refused by everyone, and put away at <where>.
      - text: A childhood toy boat is hidden <nook>, with a deed of disclaimer. Shown the boat, <foe> will be himself just long enough to sign.
        rumour: The young man went to <where> on his last good day, to leave something.
      secrets:
      - text: A baby sleeps <spot>, named in the will as next in line. Whatever is taken from <foe> passes straight to her.
        rumour: A nursemaid at <where> says that the little one has started sneering.
      - text: A diary is hidden <nook>. <want> was blind before the will, and urged <foe> to accept first. Ending the baron ends her sight.
        rumour: The cousin stands at <where> for hours, just looking at colours.
      wandering: An uncle, robbed of his inherited walk by <foe>, drags himself past.
      beyond: The will was read here, and something that <foe> would not take with him that day could finish the baron.
    - titles:
      - Last One Holding It
      - Pass the Parcel
      - The Unwanted Estate
      opening: Great-Aunt Eudoxia left a swamp, ninety lawsuits and the family curse to whichever person holds her key at midnight. The heirs are all here, running away.
      clock:
      - Running feet are followed by a cry of Not Me.
      - A clock strikes eleven, and the heirs stop playing fair.
      - Midnight strikes. Someone inherits, and their hair turns to eels.
      want:
        who: Executor Banerjee
        text: Executor Banerjee pants <spot>. The key keeps being planted on a six-year-old. He offers his whole fee for making it stay with <foe>.
      foe:
        who: Cousin Fitzroy
        text: Cousin Fitzroy, a pickpocket, limbers up <spot>. He plants the key on anyone near, then outruns them. He cannot resist jewels or pie.
      levers:
      - text: A jewel case with a false bottom waits <nook>. Put the key inside, guard it showily, and <foe> will steal it himself.
        rumour: The aunt's conjuror friend left a wedding present at <where>, never opened.
      - text: The cook stands <spot> with raw pastry and a grudge. Bring her the key, and she will see that <foe> swallows it whole.
        rumour: Someone at <where> is rolling out pastry as though it had insulted her.
      secrets:
      - text: A codicil, hidden <nook> by <want>, adds the guardianship of the six-year-old to the estate. Whoever is cursed also brings her up.
        rumour: The executor skipped a page at <where>, coughing loudly.
      - text: The aunt's last letter lies <nook>, where she hid it. The curse ends if anybody accepts it willingly for a year. Otherwise it doubles.
        rumour: The old lady left one envelope at <where>, for whoever stopped running.
      wandering: An aunt fleeing <foe> has sewn up all her pockets, and offers you thread.
      beyond: The family played its party games here, and <foe> lost only once, by a trick that would work again.
    - titles:
      - The Tontine
      - Two Left of Twenty
      - Survivor Takes All
      opening: Twenty schoolgirls willed their pennies to whichever lived longest. The fund would now buy a kingdom. At the eighteenth funeral, held here today, both survivors arrived armed.
      clock:
      - A walking frame clicks along, with terrible patience.
      - Something explodes, and an old voice calls out, "Missed!"
      - One friend is left, very rich, with nobody to tell.
      want:
        who: Miss Adaeze
        text: Miss Adaeze, ninety, knits <spot> in a breastplate. She wants one peaceful tea with <foe>, and will name the peacemakers in her will.
      foe:
        who: Miss Hortense
        text: Miss Hortense oils a crossbow <spot>, ringed with tripwires, shooting at anyone helpful. Only victory or schoolgirl honour will make her stop.
      levers:
      - text: An undertaker waits <spot> with an empty coffin. Stage a funeral for <want>, and <foe> will disarm, attend, and find it unbearable.
        rumour: An undertaker has followed those ladies to <where>, as he has for years.
      - text: The school's truce flag, a grey stocking, is hidden <nook>. Wave it, crying Pax, and <foe> is bound by an oath sworn at ten.
        rumour: Twenty little girls once buried something at <where>, and spat on it.
      secrets:
      - text: Eighteen obituaries are hidden <nook>, each neatly ticked by <want>. With them is her recipe for teacakes, which includes arsenic.
        rumour: The sweet one keeps a scrapbook at <where>, and wears gloves to bake.
      - text: A doctor waits <spot>. He says that the feud is all that gets either woman up. At peace, both will be dead by spring.
        rumour: A physician at <where> keeps selling crossbow bolts, and calls it treatment.
      wandering: A great-nephew, sent by <foe>, apologetically rolls a powder keg past you.
      beyond: The twenty girls swore their pact here, and a visit might turn up some way of disarming <foe>.
