troubles:
  strike:
    signs:
    - Goblin pickets toast a boot over a brazier <spot>, and offer you the tongue.
    - Tools lie <spot> exactly where the whistle found them, one in midair.
    - "The strike fund is hidden <nook>: six pennies, a tooth and an apology."
    - A banner drying <spot> reads UNFARE, with two other spellings crossed out.
    - Union cards are stowed <nook>. Bite one, and you are a member.
    - An effigy of the management hangs <spot>, made with obvious craftsmanship, unpaid.
    - Soup is ladled out <spot>, children first. The adults say they have eaten.
    - Minutes kept <nook> record a six-hour debate on whether to take minutes.
    - A picket line is painted <spot>. Boots that cross it squeak “Scab!” afterwards.
    - Tiny worn-out gloves are pegged up <spot>, most with a finger sewn shut.
    - Hidden <nook> is the employer’s blacklist, which goblins sign as an honour.
    - An old goblin sits <spot>, idle for the first time, frightened of her hands.
    - Rotten eggs are stockpiled <nook>, graded by rank of target.
    - The soapbox <spot> makes anyone standing on it audible, and rather angry.
    - Somebody has left <tool> <spot>, bent into a neat, defiant hoop.
    - Songsheets lie <nook>. The chorus is just screaming, but it brings people together.
    spread:
    - Goblins doing odd jobs in this place came out in sympathy, on hearing about <want>, and dropped whatever they were carrying.
    - The strike was voted here, in whispers, before the trouble with <foe>, and the committee hid its valuables against the worst.
    - Blacklegs were lodged here until they heard about <foe>. They left by night, without waiting for their luggage or pay.
    - Goblin families turned out of their homes have sheltered here, and their children have drawn <foe> on everything, with labels.
    - Talks were held here, as neutral ground. They lasted four minutes, and <want> never went back for what was thrown.
    - Deliveries were dumped here when the goblins walked out, with all complaints referred to <want>, and not everything has been claimed.
    wandering:
    - A flying picket passes overhead, having been launched from a plank.
    - Goblin children rattle a collecting tin, and remember the faces of the mean.
    - A manager, attempting the work himself, has bandages on every finger.
    - Three goblins carry a fourth to a meeting, since she is the quorum.
    plots:
    - titles:
      - The Holders of Knots
      - Everything Comes Undone
      - Loose Ends
      avoid: [abbey, desert, hollow-tree, hulk, lighthouse, playhouse]
      opening: Knots only hold because very small goblins hold them. Never thanked, they are walking out one by one, starting here. Far away, the fishing fleet sails tonight.
      clock:
      - Every bootlace and apron string slithers loose.
      - Stitches follow. Packs, clothes and old wounds start opening.
      - The strike goes general, and the fleet’s rigging falls at sea.
      want:
        who: Convener Hitch
        text: Convener Hitch, the goblins’ leader, flexes her ruined fingers <spot>. For one public thank-you from <foe>, no knot of yours will ever slip.
      foe:
        who: Ropemaster Hoekstra
        text: Ropemaster Hoekstra sits <spot>, flinging hot glue at delegations. He credits only his own skill for knots. A test or fright might teach him.
      levers:
      - text: The ropemaster’s prize knot is kept <nook>, its goblin gone. Dare <foe> to hang from it. As it slips, he will beg for help.
        rumour: The guild’s famous trophy was moved to <where>, after it began to droop.
      - text: An old goblin sits <spot>. She has kept the navel of <foe> tied since his birth. Let her mention striking, and he’ll thank her.
        rumour: A very old goblin at <where> claims to know the ropemaster’s navel personally.
      secrets:
      - text: A hangman waits <spot>, with an innocent woman and a noose that will not tie. She dies the moment that the strike ends.
        rumour: One prisoner at <where> is praying for the goblins to hold out.
      - text: A goblin lawyer sits <spot>. Once thanked, she says, goblins are free for ever, and nobody’s knots but yours will hold. <want> knows this.
        rumour: The convener consulted a lawyer at <where>, and has been packing since.
      wandering: A bishop, clutching his vestments together, demands to be taken to <foe>.
      beyond: As an apprentice <foe> learned his knots here, and there is proof here of how little he had to do with it.
    - titles:
      - Count Us Out
      - Twelve Below
      - The Knocking Shift
      scale: place
      avoid: [glacier, hedge-maze, hollow-tree, sea-caves]
      opening: Goblins doing repairs here went on strike when their scaffolding fell, burying twelve. The builder’s agent has locked up the rescue gear until they return to work.
      clock:
      - Twelve knocks come from the wreckage, and the pickets count aloud.
      - Five knocks come. Hired guards fix their bayonets.
      - The pickets listen for a long time, then remove their caps.
      want:
        who: Ganger Skrit
        text: Goblin Ganger Skrit claws at fallen scaffolding <spot>. Her son is underneath. Get the rescue gear from <foe>, and goblins will never harm you.
      foe:
        who: Agent Sjoberg
        text: Agent Sjoberg stands <spot>, guarding the padlocked rescue gear. Her riflemen shoot whoever touches it. She would dig for a human, or for profit.
      levers:
      - text: A human surveyor’s hat is stowed <nook>, left when he went drinking. Show <foe>, say that he is buried too, and she will dig.
        rumour: The builder’s surveyor slipped away from <where> that morning, and never signed out.
      - text: A goblin’s life savings, one gold piece, are hidden <nook>. Say that the buried twelve found hundreds, and <foe> will order everyone to dig.
        rumour: An old goblin visits something shiny at <where>, and talks about retiring.
      secrets:
      - text: A timberman sits <spot>, sick with guilt. <want> had him loosen one prop, to force a strike. Nobody was meant to be underneath.
        rumour: One goblin at <where> covers his ears whenever the knocking starts.
      - text: An engineer sits <spot>. He has warned <foe> that digging will probably bury the rescuers too. Given gear, fifty goblins will try regardless.
        rumour: An engineer spoke to the agent at <where>, just before the padlocks went on.
      wandering: A rifleman serving <foe> slips you a trowel, and looks the other way.
      beyond: The day shift changed here before the fall, and left something that would give <foe> a reason to dig.
    - titles:
      - Taking Yes for an Answer
      - The Glorious Struggle
      - No Surrender Accepted
      avoid: [desert, mountain-pass]
      opening: Goblins picketing here won their strike a month ago. Their leader, who has never been so happy, has not told them, and tonight they burn the town bank.
      clock:
      - Chanting swells, demanding things that have already been granted.
      - A battering ram is voted on, and carried.
      - Word comes that the bank has burned, back pay and all.
      want:
        who: Mrs Fashola
        text: Mrs Fashola, their employer, droops <spot> with a white flag. She offers a directorship to anyone who gets her surrender past <foe>.
      foe:
        who: Comrade Gristle
        text: Comrade Gristle orates <spot>, and has anyone bringing good news tarred as a spy. He yields to procedure, or a bigger enemy.
      levers:
      - text: The union rulebook is hidden <nook>. Under rule ninety, whoever holds it may read out the employer’s surrender, and <foe> must sit quietly.
        rumour: The leader had one book taken to <where>, for its own safety.
      - text: A goblin from the royal sewers waits <spot>, with grievances beyond belief. Introduce her, and <foe> will settle in minutes to go and help.
        rumour: A delegate has walked a long way to <where>, as anyone downwind can tell.
      secrets:
      - text: A steam engine salesman smirks <spot>. <want> can promise any wage, he says, since his machines will replace every goblin by spring.
        rumour: The owner met a salesman at <where>, and came back suddenly generous.
      - text: The leader’s wife sits <spot>. The law hangs whoever led a strike, once it is over. <want> knows this, but <foe> does not.
        rumour: A goblin woman at <where> prays every night for the talks to fail.
      wandering: A dripping messenger has now tried six times to congratulate <foe>.
      beyond: The union held its first meetings here, and <foe> has since exiled to it whatever might cut short a speech.
