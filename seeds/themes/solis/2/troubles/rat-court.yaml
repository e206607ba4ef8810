troubles:
  rat-court:
    about: The rats have a government.
    signs:
    - A sprung trap stands <spot>, draped in black, with a tiny guard of honour.
    - Ball gowns cut from one silk handkerchief are stored <nook>.
    - Two rats duel <spot> with darning needles, and ask you to see fair play.
    - A proclamation has been nibbled into a cheese rind and posted <spot>.
    - The royal treasury is kept <nook>, and is mostly teeth.
    - A cat sits <spot> wearing seven bells, a broken animal.
    - Poison has been repacked <nook>, and addressed to the sender.
    - A dancing slipper waits <spot>, gilded, with six mice in harness.
    - Rats have left a dictionary <nook>, eaten as far as R.
    - An inch-wide red carpet is laid <spot>. Stepping on it is war.
    - Hidden <nook> is a census of local humans, headed Infestation.
    - A statue of <worker> stands <spot>, carved in soap, titled The Provider.
    - Tribute is stacked <nook>, chiefly candle ends and <food>.
    - A terrier’s skull is mounted <spot>, above a long list of the fallen.
    - Pink infants sleep <nook>. Their nurse whispers that they are all dukes.
    - Small voices stop talking <spot>. One of them says, unconvincingly, “Squeak.”
    spread:
    - Rats out of favour at court used to retire here with their savings, and have gnawed rude remarks about <foe> into everything.
    - A tiny paved highway runs to this place from <want>, and the traffic has been carrying jewellery.
    - The rats kept their archives here, until somebody ate the file on <foe> and the rest was moved in a hurry.
    - Ever since the trouble with <foe>, the rats have been moving their treasures into this place, and bribing any cat that notices.
    - The rats spend their summers in a corner of this place, but left in haste when word came of <want>, with the spoons uncounted.
    - Rat spies used to report here on <foe>, and were paid in whatever glittered. Some of it proved too heavy to take home.
    wandering:
    - A rat herald demands your name, titles and the contents of your pockets.
    - Eight rats bear an egg on a litter, and shout at you to kneel.
    - A mouse in a false tail is trying to pass at court.
    - An elderly rat, aged three, tells you how different everything used to be.
    plots:
    - titles: [The Knotted Crown, A Government of Tails, Heads of State]
      avoid: [ashlands, caravanserai, desert, glacier, hollow-tree, hulk, lighthouse, mountain-pass, observatory, old-forest, skerries]
      shape: stop-the-foe
      opening: The Rat King, thirty-one rats knotted together in one robe, has overrun this place, and is mustering its army here. By a single vote it has resolved to devour the nearest town tonight. Lady Wainscot, once the thirty-second, gnawed herself free to give warning.
      hook: You wake at the inn with a note pinned to your pillow, in very small writing. “The rats eat this town at midnight, guests included. The roads are watched. The vote was close. Come and lobby. Wainscot.”
      rule: Hold up a delicacy and shout “Division!”, and the rats present stop to vote themselves the food, and you one favour.
      rulings:
      - They will let you pass, tell a secret or fetch something, but not fight or desert.
      - Plain rations provoke an attack. Lady Wainscot brings one delicacy, a sugared almond.
      - The King stops for a round, then refuses, by sixteen to fifteen.
      tick: if the party attacks the army
      solution:
      - Lady Wainscot, at <at door>, explains that the war hangs on one vote. The party lobbies the army at <at hub>.
      - They outwit the Whip at <at far>, for his key or for Crumb’s pardon.
      - They cut out one vote, and put down a coup.
      showdown:
        begins: When the party comes before the King, it moves that they be eaten. The army, unless lured away, runs in to second this.
        each-round: The King bites everyone in reach. The army swarms up the rest, and takes no votes in the royal presence.
        won: Get the Chancellor out of the King’s left sleeve, and the war loses its majority. Two hits on that sleeve will do it.
        lost: The King eats Lady Wainscot, as a traitor, and leads the army on the town.
        after: Five defeated members [threat 1] gnaw free, and proclaim a republic at <at hub>. They have Lady Wainscot on trial in a rat trap, with the war cat [threat 3] as judge. Bribe the five with a delicacy, or spring her by force.
      pieces:
        foe:
          who: the Rat King
          at: deep
          look: A child-high heap in an ermine robe, whispering in many voices.
          text: It sways <spot>, debating sauces.
          wants: the town, by sixteen to fifteen
          manner: Attacks once it has voted to. It shields its left sleeve, where the Chancellor casts the deciding vote. Any other rat that is cut out is replaced.
          threat: {rank: 4}
          special: Bites everyone in reach. Its crown [worth 3] is a bishop’s ring.
        want:
          who: Lady Wainscot
          at: door
          look: An elegant rat with a bandaged stump of tail.
          text: She hides <nook>, and hisses for attention.
          wants: the war called off
          manner: Explains votes, and rides in a pocket. Says that Brother Crumb knows the King’s weak point, and that the army loves cheese.
        army:
          who: the Standing Army
          at: hub
          look: Three brown carpets of rats, drilling in bibs.
          text: They wheel and halt <spot>, and they are starving.
          wants: something to eat, now
          manner: Attack anyone who has no pass from the Whip, each time they meet.
          threat: {rank: 3, number: 3}
          special: Each is a swarm. Blades do half damage to it, and fire double.
        whip:
          who: the Chief Whip
          at: far
          look: A one-eyed polecat in a sash, carrying an actual whip.
          text: He lounges <spot>, signing passes.
          wants: Lady Wainscot’s head
          manner: Ignores votes. Signs a pass or pardon for news of Lady Wainscot, and attacks if he smells her. Wears the cheese tin’s key.
          threat: {rank: 3, armour: 1}
          special: Leaps for the throat of whoever holds food.
      uses:
      - A honeyed ham, a rare delicacy, baits a man-sized spring trap <spot> [harm 2 dodge].
      - A marzipan cake lies <nook>. It is a delicacy, but poisoned, and the survivors come for revenge.
      - A pedlar is tied up <spot>, as the army’s first course. If freed, he gives you his candied figs, a delicacy.
      levers:
      - at: near
        text: A blue cheese of legendary age is locked in a tin <nook>. Opened, it draws the whole army here, and the King fights alone.
        snag: The Whip wears the key. The army also eats whoever stands near.
        rumour: The Whip keeps something at <where> for bringing round backbenchers.
      - at: side
        text: Brother Crumb, a pacifist rat, preaches <spot>. He knows that the deciding vote sits in the King’s left sleeve.
        snag: He is under arrest, and speaks only in parables until the Whip signs his pardon.
        rumour: There is a rat at <where> whom even other rats cross over to avoid.
      secrets:
      - at: hub
        text: Six hundred tiny wreaths are stacked <nook>. The town struck first, and has ordered enough poison to kill the rest on Monday.
        out: The King has its orphans brought in. The town will poison every rat on Monday. Does the party keep the grateful town’s reward, or spend it buying up the poison?
        when: after
        end: If the party keeps the reward [worth 3], every rat here is dead by Tuesday, Lady Wainscot included.
        rumour: No rat will speak above a whisper near <where>.
      steps:
      - text: The Whip picks up Lady Wainscot’s scent, and lies in wait for her at <at near>.
        move: {whip: near}
      - text: The army marches to hold the way out, eating everything on its route that has no pass.
        move: {army: door}
      - text: The King comes forward to lead its troops, and cancels all passes.
        move: {foe: hub}
      - text: The army marches with the King at its head. By morning the town is empty.
        move: {army: gone, foe: gone}
      gate:
        text: A customs post of two hundred rats [threat 2] demands one finger from each traveller.
        ways: Win a vote to waive the duty, show the Whip’s pass, or pay in sausages and bluff.
      wandering:
      - A foraging swarm [threat 2] pours over the party’s packs, and takes all food unless offered a vote.
      - Four weasel bailiffs [threat 1] serve a summons from the Whip, and bite whoever will not come.
      - The King’s war cat [threat 3], ridden by a colonel, charges. A vote stops only the colonel.
      errands:
      - goal: the Opposition
        lead: A tiny sign points in, reading OPPOSITION, and has been much defaced.
        text: Nine exiled rats sit <spot>, besieged by an owl [threat 3]. If rescued, they know the standing orders by heart, and can hold up the war for one whole step of the clock.
      - goal: the royal granary
        lead: Rat porters go in laden, and come out empty.
        text: The war rations are heaped <spot>, under a guard swarm [threat 3]. There is enough to win every vote tonight, except the King’s. If it burns, the army marches a step sooner.
      ends:
      - If the vote is overturned, the rats disperse with great dignity, and no rat ever robs the party again.
      - If the army marches, the inn is found next day, very clean.
    - titles: [The Other Tune, Paying the Piper, The Rats Call the Tune]
      avoid: [abbey, ashlands, caravanserai, desert, glacier, hollow-tree, hulk, library, lighthouse, mint, mountain-pass, observatory, playhouse, skerries]
      shape: two-factions
      opening: A town never paid its piper, so the rats have hired him. Here, in their stronghold, he is rehearsing a tune that will dance the townsfolk into the river. The mayor has brought pikemen to kill him, and the unpaid fee in case that fails. Neither side will speak first.
      hook: Your feet have been tapping for a mile. A deaf woman, the only one walking straight, shows you her slate. The Piper is working for the rats now, and tonight he plays for her town. Stop the tune, one way or another, and the town will pay. She underlines “will”.
      rule: Whoever hears a tune here must dance towards the loudest player.
      rulings:
      - Dancers can fight, but not choose where they step. A save stops their feet for a round [harm 0 resist].
      - Bagpipes drown out the Piper. Voices and small instruments do not.
      - Stopped ears hear no tune, and no speech.
      tick: whenever the party refuses an offer
      solution:
      - The mayor, at <at near>, and the Dowager, at <at far>, each bid for the party.
      - They find the fee at <at side>, and bury the Dowager’s dead at <at hub>.
      - They make terms at <at deep>, then outplay the Piper’s understudy.
      showdown:
        begins: Invited, everyone meets at the Piper’s pit, at <at deep>. The mayor and the Dowager deal only through the party.
        each-round: After each refused offer, the Piper dances the party towards his pit [harm 2 dodge]. An insulted side attacks the speaker.
        won: Strike a deal. The mayor pays and apologises if he is terrified, or shown his hidden fee. The Dowager spares the town once her dead are honoured.
        lost: At the third refusal, the Piper plays in earnest. The mayor goes down the pit, and the town makes for the river.
        after: A rat understudy has learned the tune. Riding a swarm [threat 3], it pipes the smallest children from <at hub> towards the pit. The Piper is off duty. Outplay it, or catch it.
      pieces:
        piper:
          who: the Piper
          at: deep
          look: A long man in red and yellow, with a rat on each shoulder.
          text: He practises <spot>. The rats have gnawed a deep pit in front of him.
          wants: to be paid, just once
          manner: Plays intruders towards the pit [harm 2 dodge], and has heard enough promises. He stops only if paid, and released by the Dowager.
          threat: {rank: 3}
        mayor:
          who: the mayor
          at: near
          look: A fat man among pikemen, all with cheese in their ears.
          text: He argues in signs <spot>.
          wants: the Piper dead, and unpaid
          manner: Writes down a price [worth 2] for the Piper’s head, and pleads poverty. He gives way only if caught lying, or terrified.
          threat: {rank: 1}
          special: Four pikemen [threat 2 armour 1] guard him.
        rats:
          who: the Rat Dowager
          at: far
          look: A grey rat in jet beads, borne on a carpet of rats.
          text: She holds court <spot>.
          wants: revenge for her drowned children
          manner: Offers the town’s lost rings [worth 3] for bringing her the mayor. Only respect for her dead softens her.
          threat: {rank: 3}
          special: Her subjects swarm up legs [harm 1 dodge].
      uses:
      - A set of bagpipes lies <spot>. Whoever plays it draws every foe, and has no hand free.
      - A lemon lies <nook>. Sucked in the Piper’s sight, it spoils one bar.
      - Rat traps the size of doors are laid <spot> [harm 2 dodge]. They are easy to avoid, unless dancing.
      levers:
      - at: side
        text: The unpaid fee [worth 3] is hidden <nook>. Told that it has been found, the mayor agrees to pay.
        snag: It clinks, and the pikemen come for whoever touches it.
        rumour: The mayor left something heavy at <where>, and posted no guard, to save money.
      - at: hub
        text: The Dowager’s drowned children lie <spot>, in a sack. Once they are decently buried, she will settle for an apology.
        snag: She expects a funeral march, and everyone who hears it dances.
        rumour: The town left a wet sack at <where>.
      secrets:
      - at: hub
        text: A runaway kitchen boy hides <spot>. The hundred children whom the Piper led away are alive. He keeps them safe from masters who beat them.
        out: A hundred children come out of hiding, and stand round the Piper. The mayor demands them back, for the mills. Does the party send them home, or let them stay?
        when: after
        end: If the children go home, the party is paid. If they stay with the Piper, the town dwindles, and blames the party.
        rumour: Small voices have been heard at <where>, laughing.
      steps:
      - text: The mayor advances, and his men arrest anyone who is humming.
        move: {mayor: hub}
      - text: The Dowager’s rats pour out to eat the cheese from the pikemen’s ears, and swarm anyone with earplugs [harm 1 dodge].
        move: {rats: mayor}
      - text: The Piper holds a dress rehearsal at <at hub>. Whoever hears it dances until they drop [harm 2 endure].
        move: {piper: hub}
      - text: The whole town dances into the river.
        move: {piper: gone, mayor: gone, rats: gone}
      gate:
        text: Forty passers-by block this way, jigging, round a rat with a tin whistle. They trample [harm 2 dodge].
        ways: Play louder and lead them off, snatch the whistle, or dance through in step.
      wandering:
      - A rat fiddler [threat 1] strikes up from the far side of something nasty.
      - A deserter [threat 2], danced lame, shoots at anybody who hums.
      - A dancing bull [threat 3] comes through, in waltz time.
      errands:
      - goal: the guild’s examiner
        lead: A tuning fork is stuck upright by the way in.
        text: The pipers’ examiner sits <spot>, and tests all comers with a reel [harm 2 endure]. Whoever lasts it gets a licence. The Piper must yield the floor to any licensed player.
      - goal: the rats’ lost litter
        lead: Very small wet footprints lead in.
        text: Six young rats who survived the river are caged <spot>, by the mayor’s cat [threat 3]. Given them back, the Dowager cancels the concert.
      ends:
      - If the tune is stopped, the deaf woman pays from her own savings [worth 2]. The town says that it will see about it.
      - If it is played, the rats move into the houses, and keep them rather better.
    - titles: [Until the Rats Leave, A Sound Risk, Nobody Abandons Anything]
      scale: place
      avoid: [catacombs, glacier, hedge-maze, hulk, kilns, mint, saltmine, sea-caves]
      shape: place
      opening: Disaster never strikes until the rats have left. Underwriter Sabatini insured this place, so she has caged their queen here. The overdue earthquake has been building for a year, and now strikes any spot that has no rat in it. Pensioners have moved in, because it is so safe.
      hook: The ground here hums like a kettle. A rat in a chamberlain’s chain bows to you. His queen is caged within, he says, and every hour that she stays, the earthquake grows. Free her while it is survivable, and he will warn you of your next three disasters.
      rule: When the last rat leaves a room, things fall on everyone in it [harm 2 dodge].
      rulings:
      - Each room starts with one wild rat, which bolts from any fight, flame, cat or dog.
      - A rat in a pocket counts, but bolts likewise. Food brings one back.
      - A fallen room can still be crossed.
      tick: whenever the party brings a room down on purpose
      solution:
      - The party pockets some rats, and meets the adjusters’ terrier at <at hub>.
      - They meet the pensioners at <at far>, and find Sabatini a way out of paying.
      - They split up to save both queen and pensioners, then go back in.
      showdown:
        begins: When the cage is opened, two things happen at once. The adjusters chase the queen, to save their jobs. At <at far>, the pensioners’ rats leave.
        each-round: The adjusters club whoever shields the queen. Every loose rat follows her, so things fall on the pensioners’ rescuers [harm 2 dodge].
        won: Get both the queen and the pensioners out through <at door>. She will not wait for them.
        lost: Any pensioner left behind is buried. If the queen is caught, she dies of rage, and the earthquake takes the district.
        after: Sabatini went back for her ledgers, and is pinned at <at hub>, shooting at looters. Things are still falling [harm 2 dodge]. No rat will go in for her sake. Bribe or shame one, and dig her out.
      pieces:
        foe:
          who: Underwriter Sabatini
          at: deep
          look: A dry woman with two pistols, sitting on a gilded birdcage.
          text: She guards the rat queen <spot>.
          wants: never to pay a claim
          manner: Shoots anyone who tries to force the cage, and ignores threats. She unlocks it gladly once she is not liable.
          threat: {rank: 3, armour: 1}
          special: Her pistols fire once each [harm 3 dodge].
        men:
          who: the loss adjusters
          at: hub
          look: Four men in helmets, each with a caged rat on top, and a terrier.
          text: They are propping things up <spot>.
          wants: no trespassers
          manner: Order the party out, then loose the terrier at the party’s rats. Their caged rats cannot bolt, but can be stolen.
          threat: {rank: 2, number: 4, armour: 1}
        old:
          who: the pensioners
          at: far
          look: Four old people in bed, with a rat asleep on each quilt.
          text: They play cards <spot>.
          wants: a quiet life
          manner: Will not budge while their rats stay. Two must be carried.
      uses:
      - A cheese lies <nook>. A crumb keeps a rat in place for a round, or draws it away from somebody.
      - A tomcat [threat 1] sleeps <spot>, in a basket with a lid. Let out, it empties a location of rats.
      - A huge block hangs in mid-fall <spot>, over one dozing rat and a strongbox [worth 3].
      levers:
      - at: side
        text: The insurance policy lies <nook>. Clause nine voids it if vermin are kept here on purpose. Having caged the queen, Sabatini owes nothing.
        snag: Sabatini believes only her adjusters. One must be caught, and made to read it to her.
        rumour: The paperwork is kept at <where>, and nobody has read it.
      - at: near
        text: A rival insurer loiters <spot>, greedy and new to the district. If he bought the risk, Sabatini would unlock the cage, laughing.
        snag: He insists on touring <at far> and <at deep>, and must see nothing fall. He kicks rats.
        rumour: A man at <where> is asking whether anything is for sale.
      secrets:
      - at: side
        text: A rat coachman is packing <spot>. Wherever the court settles is doomed when it leaves, he says, and the queen fancies the party’s home town.
        out: The queen offers to live in the party’s home town, which will be safe until she leaves, and then fall. Do they accept, or recommend the neighbours?
        when: after
        end: Wherever the queen settles is perfectly safe until she tires of it. The party will be expected to keep her amused.
        rumour: The rats’ luggage at <where> already has labels on.
      steps:
      - text: The adjusters take their terrier rat-catching at <at near>. The room that they leave collapses behind them.
        move: {men: near}
      - text: The terrier chases off the pensioners’ rats. The adjusters follow, and their caged rats now hold that room up.
        move: {men: old}
      - text: The wild rats gather round their sickening queen, so things fall on anyone elsewhere without a rat. Sabatini drags the cage outward.
        move: {foe: hub}
      - text: The queen dies caged. The earthquake flattens the district.
        move: {foe: gone, old: gone, men: gone}
      gate:
        text: This way has half fallen in. Tons of it hang trembling, with no rat near [harm 3 dodge].
        ways: Carry a rat through, bait one in with food, or bring it down and dig.
      wandering:
      - A stray terrier [threat 1] goes for any rat that the party carries.
      - A crack runs along the ground towards whoever is farthest from a rat [harm 2 dodge].
      - A ratcatcher [threat 2], new here, proudly reports that he has cleared the next location.
      errands:
      - goal: the queen’s double
        lead: Tiny wig powder dusts the way in.
        text: A rat actress is trapped <spot>, by an owl [threat 2]. She could take the queen’s place in the cage, and let the court leave slowly. The earthquake would then come in harmless instalments.
      - goal: the wheeled beds
        lead: Castor tracks run in.
        text: Four invalid carriages stand <spot>, in a place with no rat at all [harm 2 dodge]. Coupled together, they would carry every pensioner at a run.
      ends:
      - If the queen is freed, this place falls flat, and nowhere else does. The chamberlain will tug at the party’s bootlaces three times.
      - Any pensioner brought out leaves the party something in a will [worth 2].
