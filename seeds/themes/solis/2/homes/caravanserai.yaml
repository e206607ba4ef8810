frames:
  caravanserai:
    homes:
    - trouble: bailiffs
      titles: [Every Drop, The Desert Calls Its Loan, Three Hundred Years of Water]
      shape: hunter
      centrepiece: Step Well
      opening: The founder of this inn borrowed its well from the desert, for three hundred years. The term ended at noon. The Dry Bailiff has come to recover every drop, including what has been drunk. He is working through six hundred guests, and the party is next. He respects only counterclaims and hospitality.
      hook: You had just drunk your fill at the inn when the man beside you dried to a husk. A stranger, with sand running from his cuffs, ticked a list and asked your names. In the stampede, you have somehow picked up his seal. It is a live lizard.
      rule: Whatever the party’s lizard stamps is dried, stiff and light as paper, until a splash restores it unharmed.
      rulings:
      - Stamping an enemy needs an attack roll. A dried door tears. Walls and the well are too big.
      - The Bailiff is dry already. He ignores anyone dried, so a friend can carry them past.
      - Everyone has water to splash. Once in each room, a spill delays him for a round.
      tick: whenever the party distracts the Bailiff with spilt water
      solution:
      - The party learns the desert’s law from Zuleika, at <at near>, and flees the Bailiff, who walks from <at hub>.
      - Carrying each other dried, they read the tally at <at far>, wake Yelda at <at side>, and get past the guards.
      - They bargain with him at <at deep>, then catch six hundred windblown guests.
      showdown:
        begins: When the party asks for terms at the well, at <at deep>, the Bailiff rises from the sand and opens his list. Any guards flee.
        each-round: He hears one argument or offer, while blown sand flays everyone [harm 1 dodge]. He answers lies, threats and pleas for pity with his touch.
        won: Make two points that he must allow. The sweepers’ tally, Yelda’s drink and the return of his lizard each count, as does any honest counterclaim.
        lost: After three bad arguments he dries the last speaker for good, as part payment. Then he starts on the well.
        after: His going raises a wind. In three rounds it will blow the dried guests from <at hub> into a fire at <at near>. Net them, douse the fire, or splash them and dodge the falling bodies [harm 2 dodge].
      pieces:
        bailiff:
          who: the Dry Bailiff
          at: hub
          look: A tall man in a dun robe. Sand runs from his cuffs.
          text: He is <spot>, stacking dried guests like mats.
          wants: every drop, and his lizard
          manner: Follows the party at a walk, and attacks without anger. He discusses the debt, or his lizard, only at the well.
          threat: {rank: 5}
          special: His touch drains the body’s water [harm 2 endure].
        zuleika:
          who: Innkeeper Zuleika
          at: near
          look: A stout woman with cracked lips, pouring for everyone but herself.
          text: She is <spot>, sharing out the last jug.
          wants: her guests alive
          manner: Knows that the desert honours counterclaims and hospitality, and bargains at the well. She suggests the sweepers’ tally, and saw the Bailiff stop beside Yelda.
        guards:
          who: the caravan guards
          at: deep
          look: Five veiled lancers, sitting on full waterskins.
          text: They are camped <spot>, and let nobody draw water.
          wants: to get out with the water
          manner: Attack anyone who nears the well. They stand aside for a promise to dry them and carry them out.
          threat: {rank: 2, number: 5, armour: 1}
        yelda:
          who: Yelda
          at: side
          look: A little girl, dry as a paper doll, holding an empty flask.
          text: She is propped <spot>, where the Bailiff left her.
          wants: to help the sandy man, who looks thirsty
          manner: Wakes if splashed, and talks to anyone kind.
      uses:
      - A dried bull camel [threat 3] leans <spot>, in mid-charge. It can be carried under one arm, and splashed.
      - A dried whale, bound for some sultan’s pond, leans <spot>. Thrown and splashed, it lands at full weight [harm 3 dodge].
      - A dried jeweller lies <spot>. Revived, he pays with a sapphire [worth 3], and then screams for the guards.
      levers:
      - at: far
        text: The sweepers’ tally hangs <spot>. It shows that the desert’s sand has lodged here for three centuries, unpaid. The Bailiff must allow that point.
        snag: A giant scorpion [threat 3] nests in the tally’s knotted cords. Stamping it there would ruin them.
        rumour: Each sweeper, on retiring, takes a knotted cord to <where>.
      - at: side
        text: Yelda, Zuleika’s niece, gave the Bailiff a drink of rainwater, which the desert never owned. That makes him the inn’s guest, and no guest may rob a host.
        snag: She promised him not to tell. When she is splashed, he hears the water, and comes.
        rumour: A little girl at <where> thought that the sandy man looked thirsty.
      secrets:
      - at: door
        text: A herdswoman waits <spot>, with a dead palm shoot. The well was drawn from under her people’s oasis. Whatever the Bailiff recovers goes back there.
        out: Closing his list, the Bailiff names his clients, ninety dying herders. The well was taken from their oasis. Give it back and ruin the inn, or keep it?
        when: after
        end: If the well goes back, the oasis lives, and the inn and its six roads close. If it stays, the herders come to the gate as beggars.
        rumour: Someone at <where> carries a dead palm shoot, and will not drink here.
      steps:
      - text: Every cup empties upwards, in a thin bright thread. The Bailiff goes to Zuleika, and dries her. A splash revives her.
        move: {bailiff: zuleika}
      - text: The guards break for the way out with their waterskins, lancing anyone in their path.
        move: {guards: door}
      - text: The Bailiff goes to the well, and starts to drink it. Everyone’s lips split [harm 1 endure].
        move: {bailiff: deep}
      - text: The debt is collected. A wind rises, and six hundred husks blow away over the wall.
        move: {zuleika: gone, yelda: gone}
      gate:
        text: The Bailiff has left a pit of quicksand here, still wet, for collection later [harm 2 endure].
        ways: Stamp it dry, dry a friend and throw them over with a rope, or cross on doors.
      wandering:
      - Twenty lizards [threat 2] come to collect sweat, in thimbles. They take blood if there is none.
      - A thirst-crazed wrestler [threat 3] has heard the party’s waterskin slosh.
      - A dried elephant blows along the passage, towards a puddle at the party’s feet [harm 3 dodge].
      errands:
      - goal: the founder’s cloud
        lead: A smell of wet dust comes from beyond it.
        text: A dried rain cloud lies folded <nook>, with its lightning still live [harm 2 dodge]. Splashed, it rains throughout the inn. Every husk revives, and the Bailiff is mud for two turns.
      - goal: the founder’s contract
        lead: A line of lizard prints goes in, and none comes out.
        text: The contract lies <nook>, under a sand cat [threat 3] as big as a lion. It is reckoned in desert years, which end at sunset. Shown it, the Bailiff apologises, and the clock goes back one step.
      ends:
      - If the Bailiff is stopped, the guests are revived with a watering can. Zuleika gives a token [worth 3] that pays the bill at any desert inn.
      - If he finishes, travellers find guests caught in thorn bushes for years, and mostly use them as kindling.
    - trouble: fallen-star
      titles: [With Our Compliments, The Perfect Host, A Star for the Gentleman]
      shape: place
      centrepiece: Star Roof
      opening: This inn is so hospitable that it gives guests whatever they admire. Last night the poet Daud admired a star. The inn is fetching it, and it will land on its owner at dawn. Someone must ride away with the gift, or put out the founder’s lamp, which cancels every gift and ruins the inn.
      hook: At the inn’s gate you remark on a fine saddle, and it flies into your arms. The porter begs you to say nothing nice about anything. Then he points up. One star is the size of a melon, and you can feel it on your face.
      rule: Praise anything in sight, aloud, and it flies to your arms, whatever it weighs and whoever held it.
      rulings:
      - People and heavy things hit you, and anyone in between [harm 2 dodge].
      - Praise cannot move the lamp, the Host or the building.
      - The star belongs to whoever last praised it from <at deep>, and follows them.
      tick: whenever Daud praises the star back
      solution:
      - Bashir, at <at door>, warns the party to admire nothing. They learn to aim flying furniture, and meet the Flatterers at <at side>.
      - They win the camel from the Flatterers, and write in the complaints book at <at far>.
      - They choose what to sacrifice, at <at deep>, then save Daud from himself.
      showdown:
        begins: When the party confronts Daud, at <at deep>, the Host arrives to present the star, holding the founder’s lamp high. No guest may refuse a gift.
        each-round: The Host attacks whoever is spoiling the occasion. Burning awnings fall on everyone else [harm 1 dodge].
        won: Either climb or fell the Host and snuff the lamp, ruining the inn, or have somebody praise the star and ride the white camel away, to die under it.
        lost: The Host tucks the fallen into bed, and the star lands on them and Daud. Anyone still standing has just time to run.
        after: Robbed of a beautiful death, Daud runs to <at hub> with a sabre, and sits under the last blazing awning [harm 2 dodge]. He fights off rescuers. Drag him out, or convince him that dying by fire is a cliché.
      pieces:
        daud:
          who: Daud
          at: deep
          look: A thin poet, with a sunburnt face and a blissful smile.
          text: He lies <spot>, composing verse ninety.
          wants: to die of something beautiful
          manner: Praises the star back whenever it is taken, and praises gags out of people’s hands. He stops if grabbed from behind, or told that “star” does not rhyme with “war”.
          threat: {rank: 1}
        host:
          who: the Host
          at: far
          look: Nine feet of carpets and coffee pots, bowing.
          text: It stands <spot>, trimming the founder’s lamp.
          wants: no guest to be disappointed
          manner: Is the inn itself, and cannot see the problem. It attacks anyone who touches the lamp. A spoken complaint sends it off for a turn, with the lamp, except during the showdown.
          threat: {rank: 4, armour: 1}
          special: Whoever it hits is rolled in a carpet, until a friend unrolls them.
        flatterers:
          who: the Flatterers
          at: side
          look: Four smiling thieves, each wearing several coats.
          text: They are <spot>, loading a white racing camel with gifts.
          wants: to leave rich before dawn
          manner: Praise the party’s weapons, then attack with them. They cannot resist praising anything that looks costly, however heavy. They would trade the camel for a fortune.
          threat: {rank: 2, number: 4}
          special: They praise back whatever is taken, unless silenced.
        bashir:
          who: Bashir
          at: door
          look: An old porter, who has trained himself to dislike everything.
          text: He sits <spot>, turning travellers away.
          wants: to save the guests too sick to flee
          manner: Explains the gifts, and where to find the white camel, the lamp and the complaints book. He wants the lamp spared.
      uses:
      - A gilded millstone stands <spot>. Whoever praises it must jump aside, and it flattens those in between [harm 3 dodge].
      - A caged tiger [threat 4] paces <spot>, in a ruby collar [worth 3]. Praising the collar brings the tiger too.
      - A tray of toffee lies <nook>. Anyone who takes a piece cannot speak for a turn.
      levers:
      - at: side
        text: The Flatterers’ white camel is fast enough to lead the star clear of the inn. Once fed, it comes anywhere at a whistle.
        snag: The Flatterers praise it back while it is in their sight.
        rumour: Something at <where> once outran a sandstorm, and bit it.
      - at: far
        text: The complaints book lies <spot>, blank for three centuries. One entry so mortifies the Host that it loses its armour, and rolls nobody in a carpet.
        snag: If the Host sees anyone lift the pen, it smothers them with cushions [harm 2 endure].
        rumour: The inn dreads one book, and keeps it at <where>.
      secrets:
      - at: near
        text: An astronomer’s sums lie <nook>. The star will kill whoever leads it away, though the camel should get clear.
        out: Bashir hobbles up. The star will kill whoever leads it away, he says, and he is willing. Without the lamp, the inn’s well runs dry. Spend his life, or the inn?
        when: before
        end: If Bashir rides, a lake of glass is named after him. If the lamp goes out, he lives to board up the inn.
        rumour: An astronomer did some sums at <where>, and left without her luggage.
      steps:
      - text: The star is as big as a cartwheel. The Flatterers lead the camel to <at hub>, robbing everyone they meet.
        move: {flatterers: hub}
      - text: Awnings catch fire, and drop on every path [harm 2 dodge]. The Host goes to bring Daud a sherbet.
        move: {host: daud}
      - text: The Flatterers reach the way out, and knock Bashir down. The Host returns to its post. Metal is too hot to hold.
        move: {flatterers: door, host: far}
      - text: The star lands, with the compliments of the house, killing everyone inside.
        move: {daud: gone, bashir: gone, host: gone, flatterers: gone}
      gate:
        text: Two merchants keep politely praising one iron chest, which hurtles to and fro across the way [harm 2 dodge].
        ways: Praise it yourself and duck, run between compliments, or get them to quarrel.
      wandering:
      - A marble fountain comes down the passage at head height, on its way to an admirer [harm 2 dodge].
      - A lonely ogress [threat 3] says how handsome one of the party is, and keeps them.
      - Two guards [threat 2] are clubbing anyone who looks appreciative.
      errands:
      - goal: the poet’s critic
        lead: Somebody beyond is saying that it is all very derivative.
        text: A critic is trapped <spot>, under gifts that she praised sarcastically. The heap slides when touched [harm 2 dodge]. Freed, she can make Daud despise the star, and a despised gift goes home.
      - goal: the flying carpet
        lead: A tassel hovers at the way in.
        text: A wild carpet [threat 3] roosts <spot>, and bucks off anyone who merely praises it. Once wrestled down, it is faster than the star. A rider could lead the star back into the sky.
      ends:
      - If the star is turned away, the guests fill a hat for the party [worth 3]. Everyone is careful to call it a miserable sum.
      - If the star lands, six roads meet at a bowl of green glass. It is much admired.
