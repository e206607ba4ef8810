troubles:
  pilgrims:
    about: Pilgrims, saints and awkward miracles.
    signs:
    - Crutches are heaped <spot>, some discarded in advance. Drag marks lead away.
    - Tin badges are stockpiled <nook>, the saint’s face different on each.
    - A pilgrim sits <spot>, picking the penitential peas from her shoes for supper.
    - Stored <nook> are three skulls, certified as the saint’s at different ages.
    - Wax hands, feet and ears hang from a frame <spot>, softening.
    - A prayer has been left <nook>, asking only that he come home sober.
    - A chalk line <spot> shows where the devout change from walking to kneeling.
    - The staff propped <spot> has burst into flower. Some blossoms are wired on.
    - Hidden <nook> is a hair shirt, discreetly lined with rabbit.
    - Candles burn <spot>, one for each person who died on the way.
    - A stall <spot> sells bottled sighs, with a penny back on the bottle.
    - Someone has carried a brother’s ashes this far, and rested them <nook>.
    - Blister salve waits <nook>, and has made more converts than any sermon.
    - A cairn is growing <spot>. Add a stone, and your pack feels lighter.
    - The bishop’s investigator has hidden notes <nook>, headed Probably Not a Saint.
    - Foot-washers wait <spot> with a basin, and will not be refused.
    spread:
    - Pilgrims spent their last night here, gossiping about <want>, and left behind whatever they had sworn to give up.
    - The saint is said to have sneezed here. Offerings have piled up since, out of reach of <foe> and guarded only by good manners.
    - Doubters turned away by <foe> met here to compare notes, and had to hide a good deal when the hymns came closer.
    - The first miracle happened here, or did not. The traces that <want> would rather forget have never been swept up.
    - A wrong signpost once sent half the pilgrims here instead of to <foe>. They reported just as many cures, and tipped generously.
    - Relic sellers had their workshop here, well away from <want>, and may have left something genuine by mistake.
    wandering:
    - A man crawling backwards for his sins asks what is coming up.
    - Two sisters carry their mother in a chair, and would welcome a rest.
    - A hired pilgrim, walking for six rich invalids, has room for your sins too.
    - Hymn singers sweep you along with them, in quite the wrong direction.
    plots:
    - titles: [Not Dead Yet, The Saint Recovers, Relics in Advance]
      shape: escort
      avoid: [abbey, catacombs]
      opening: Holy Brother Eusebio collapsed here on his travels, and crowds have come to see him die. Unfortunately he is feeling better, and Prioress Walburga has already sold his bones to eleven cathedrals. She means to help him along with a pillow. He would leave, but every pilgrim wants a piece of him.
      hook: A sausage lands at your feet, with a note tied round it. “I am the dying saint. I am not dying. They have sold my skeleton and the buyers are here. Get me out and you can have the collection plate. P.S. Bring more sausages.”
      rule: Anything that Eusebio has touched is a relic. Throw one down, and every pilgrim near stops to fight over it for a round.
      rulings:
      - It must be gear, money or clothing. They ignore pebbles.
      - Whoever carries him becomes a relic, and the pilgrims snip at them too.
      - Relics cure warts and limps, but never wounds.
      tick: whenever Eusebio is recognised
      solution:
      - The party meets Eusebio’s wife at <at door>, and passes Walburga, at <at hub>, as pessimistic doctors.
      - They borrow a skeleton from <at far>, and get an apology out of the saint at <at deep>.
      - They run him out through his admirers, and deal with the skeleton.
      showdown:
        begins: As Eusebio is lifted out of bed, somebody sneezes, and he blesses them. The chase is on, from <at deep> to <at door>.
        each-round: 'The buyers hack at whoever carries him. Each room adds the next trouble: pilgrims with scissors [harm 2 dodge], Walburga with her pillow, then a pie stall that he clings to.'
        won: Get him out alive, by any route. Outside, he is just a fat man in a sheet.
        lost: The buyers take delivery, with the saw. Eusebio goes to eleven cathedrals, and so does one of his carrier’s fingers.
        after: Pilgrims have prayed at the student’s skeleton until it walks [threat 4]. Having two left feet, it corners the student at <at far>, and wants his right one. Break it, or carve it one.
      pieces:
        pilgrims:
          who: the pilgrims
          at: near
          look: A singing crowd, every one with a small pair of scissors.
          text: They are camped <spot>.
          wants: a bit of him
          manner: Friendly to anyone going in, and deaf to talk of recovery. They mob Eusebio on sight.
          threat: {rank: 1, number: 40}
        buyers:
          who: the bone buyers
          at: side
          look: Three armoured canons, with a saw and a list.
          text: They wait <spot>, arguing over who gets the skull.
          wants: what they paid for
          manner: Ignore thrown relics. Attack anyone who moves Eusebio, or says that he is recovering.
          threat: {rank: 3, number: 3, armour: 2}
        walburga:
          who: Prioress Walburga
          at: hub
          look: A strong, sorrowful nun, plumping a pillow.
          text: She sits <spot>, practising her grief.
          wants: a death by morning
          manner: Admits only doctors who promise bad news. Accused, she calls the buyers. She would gladly sell any other bones as his.
          threat: {rank: 3}
          special: Her pillow is quick [harm 3 endure].
        eusebio:
          who: Brother Eusebio
          at: deep
          look: A pink old man in a shroud, chewing.
          text: He lies in state <spot>, among lilies.
          wants: a quiet life, and lunch
          manner: Explains relics. Must be carried, and grabs at any food. Blesses people from habit, loudly.
      uses:
      - A basket of Eusebio’s laundry stands <spot>. Each of six socks is a relic.
      - A relic seller [threat 2] has a stall <spot>. His fakes work on pilgrims, who then come back for him.
      - A lame bear [threat 4] is chained <spot>. Healed with a relic, it follows its healer, and clears crowds.
      levers:
      - at: far
        text: A medical student’s skeleton hangs <spot>. Left in the saint’s bed, it keeps Walburga out of the chase.
        snag: The student [threat 2] sleeps beneath it, and it rattles. It also has two left feet.
        rumour: There is a spare set of bones at <where>, with the names written on.
      - at: door
        text: Eusebio’s wife sits <spot>, with thirty years of stories against him. Once the pilgrims have heard them, they put their scissors away.
        snag: She tells them only when she has his apology, in writing. She will not go in to him.
        rumour: A woman at <where> keeps snorting during the hymns.
      secrets:
      - at: hub
        text: Walburga’s accounts lie <nook>. She spent the bone money on winter bread for four hundred paupers.
        out: Walburga catches up, weeping. She spent the bone money on bread for four hundred paupers, and must now repay it. Does the party hand her the collection, or keep it?
        when: after
        end: If the party keeps the collection, the cathedrals seize the bread.
        rumour: The prioress does her sums at <where>, and cries.
      steps:
      - text: The buyers come to demand delivery, and search anyone that they meet.
        move: {buyers: hub}
      - text: Walburga goes in with the pillow. Eusebio, if still there, holds her off with a candlestick.
        move: {walburga: deep}
      - text: Word spreads that he is better. The pilgrims stampede inward [harm 2 dodge], and the buyers guard the way out.
        move: {pilgrims: deep, buyers: door}
      - text: A great Amen goes up. There is just enough of him to go round.
        move: {eusebio: gone}
      gate:
        text: Flagellants [threat 2] fill this way from side to side, and are generous with their whips.
        ways: Throw a relic, join in, or tell them of a worse place.
      wandering:
      - A bishop’s bravo [threat 3] is looking for a finger in advance, and is not fussy whose.
      - A cartload of crutches, no longer needed, tips over [harm 1 dodge].
      - Six pilgrims [threat 1] decide that one of the party has a holy look, and get out their scissors.
      errands:
      - goal: a bottle of false death
        lead: An apothecary has set up in here, well away from the miracles.
        text: The bottle stands <nook>, among forty that are real poison [harm 3 endure]. The apothecary knows which, and is sulking. One sip makes Eusebio a corpse for three turns.
      - goal: an older saint
        lead: A forgotten shrine lies beyond it.
        text: Saint Odo’s bones lie <spot>, neglected, and rise [threat 3] if handled rudely. Asked nicely, he would be thrilled to tour eleven cathedrals under any name.
      ends:
      - If Eusebio gets away, he opens a sausage shop. The party earns the collection [worth 3], and free lunches that cure things.
      - If he dies, the party is in all the stained glass, as the devils.
    - titles: [Where the Sickness Goes, The Well-Wisher, By Another’s Stripes]
      shape: whodunnit
      opening: Saint Metody has halted here on tour. He cures everyone he touches, and his laundress, Ilinca, is dying of all their ailments. His manager, Brother Gil, plaited her hair with the saint’s, and hid the plait in the saint’s own staff. Tonight Metody will bless three hundred pilgrims at once.
      hook: The saint cured your toothache this morning, for nothing. This evening you hear of a laundress who has it, in the same tooth. She also has a stranger’s blindness, and a soldier’s wound. Someone has done this on purpose. Tonight he heals three hundred, and he will not stop without proof.
      rule: Knot your hair to another’s, and any harm done to you falls on them, until the knot is cut.
      rulings:
      - Plucking a hair takes a successful attack. Beasts count, and the shaven have none.
      - The knot must be carried. Whoever hits its carrier may cut it instead.
      - Harm is passed on only once.
      tick: after a false accusation
      solution:
      - The party finds a coffin at <at door>. Ilinca, at <at near>, and Gil both blame the witch.
      - They clear her at <at far>, and search out a comb and a ledger.
      - They denounce a man whom they dare not hit, then rescue the saint.
      showdown:
        begins: When the party accuses somebody, Metody hears the case before the whole queue, with Gil at his elbow.
        each-round: Each claim without a proof earns Metody’s frown [harm 2 resist]. Once named, Gil knots himself to his accuser, and bolts behind four ushers [threat 2].
        won: Convince Metody, with three proofs, that Gil tied him to Ilinca. He snaps his staff in grief, and finds the plait.
        lost: The crowd burns the witch, or whoever else was wrongly named. Metody blesses three hundred, and Ilinca dies of it.
        after: The queue wants its cures. A lame berserker [threat 4] drags Metody to <at hub>, to rub him on the sick, and has knotted himself to the old man. Cut the knot before striking, or the saint takes the blows.
      pieces:
        ilinca:
          who: Ilinca
          at: near
          look: A young woman, blind, lame, spotted and coughing.
          text: She lies <spot>, on a heap of washing.
          wants: to know why
          manner: Remembers the witch cutting a lock of her hair, last week. If asked, she was ill before that.
        gil:
          who: Brother Gil
          at: hub
          look: A cheerful monk with a cash box.
          text: He is selling tickets <spot>.
          wants: the show to go on
          manner: Blames the witch, and pays for Ilinca’s broth. Brushes the party’s shoulders, and so gets their hair. Accused early, he forgives them loudly.
          threat: {rank: 3}
        witch:
          who: the hedge-witch
          at: far
          look: A filthy old woman, with a shaved head.
          text: She squats <spot>, packing.
          wants: not to be burned
          manner: Has Ilinca’s hair in her pocket, and curses callers [harm 1 resist]. Promised protection, she explains knots, and shows that the lock is unknotted. She was seeking a cure.
          threat: {rank: 2}
        metody:
          who: Saint Metody
          at: deep
          look: A radiant old man, leaning on a staff.
          text: He is praying <spot>.
          wants: to heal everyone
          manner: Innocent, and hard to convince without three proofs. He will not let go of his staff.
          threat: {rank: 4}
          special: His frown gives doubters a palsy [harm 2 resist].
      things:
      - proof: yes
        at: hub
        text: A comb lies <nook>, wrapped in ticket stubs. It holds Ilinca’s red hairs, and the saint’s white ones.
        rumour: Somebody keeps a comb at <where>, and never uses it.
      - proof: yes
        at: side
        text: A ledger lies <nook>, behind a needle trap [harm 2 endure]. In Gil’s writing, it lists seven laundresses, and six funerals.
        rumour: The accounts are kept at <where>, and the laundry comes very dear.
      - proof: yes
        at: door
        text: The last laundress’s coffin waits <spot>. She died of ninety things, and a lock of her hair is missing.
        rumour: There is a box at <where> that nobody has had time to bury.
      uses:
      - A barber’s sweepings lie <nook>, labelled for sale. Gil’s are there.
      - An old ox stands <spot>. It could bear a great deal of somebody’s harm, and gores whoever plucks it [harm 2 dodge].
      - An usher [threat 2] stands guard <spot>, knotted to a caged puppy.
      levers:
      - at: far
        text: The witch’s shears lie <nook>. With one snip, she can spoil any hair that Gil has taken from the party.
        snag: She does it only for safe passage out, and the pilgrims want her burned.
        rumour: The witch has a pair of scissors at <where> that she never opens.
      secrets:
      - at: near
        text: A doctor’s note lies <nook>. Cutting the plait stops new ailments, but those already in Ilinca will kill her.
        out: Ilinca is still dying. Unpicking the plait would send every sickness home, to two hundred people. Does the party unpick it, or knot themselves to her and share them?
        when: after
        end: Either two hundred relapse, or each of the party keeps one ailment for life. Ilinca lives.
        rumour: A doctor looked at the laundress, and left his opinion at <where>.
      steps:
      - text: Gil goes to fetch his ledger. That proof is now in his cash box.
        move: {gil: side}
      - text: Gil leads a mob to burn the witch, and calls the party her accomplices.
        move: {gil: witch}
      - text: Metody comes out to the crowd, and warms up on a few lepers. Ilinca screams.
        move: {metody: hub, gil: hub}
      - text: Three hundred are healed. Gil advertises for a laundress.
        move: {ilinca: gone}
      gate:
        text: The queue of the sick fills this way, and beats queue-jumpers with its crutches [harm 2 dodge].
        ways: Look worse than they do, buy a ticket, or carry somebody.
      wandering:
      - Two ushers [threat 2] offer the party a free haircut, and insist.
      - A cured wrestler [threat 3] will hear nothing against the saint.
      - One of the party breaks out in somebody else’s stab wound [harm 2 endure].
      errands:
      - goal: the runaway laundress
        lead: Somebody in here is coughing in several voices.
        text: A laundress who ran away lies <spot>, guarded by her brother [threat 3], who trusts nobody. She saw Gil tie the plait, and her word is a proof.
      - goal: the staff’s maker
        lead: Wood shavings lead in.
        text: A carpenter hides <spot>, among his own deadfalls [harm 2 dodge]. He hollowed the staff for Gil, and has a twin to it, which could be swapped unnoticed.
      ends:
      - If Metody learns the truth, he bears each sickness himself, and goes on healing, one person a year. He gives the party the takings [worth 3].
      - If Gil gets away, he has the party’s hair.
    - titles: [The Blessed Goose, Follow Her Anywhere, The Way of the Waddle]
      shape: two-factions
      avoid: [library, lighthouse, mint, mountain-pass, sea-caves, skerries]
      opening: Pilgrims have followed a holy goose here, copying all that she does. She will fly south tonight, and they have made wings. Her deacons believe that they will fly too. Her owner, Annika, has brought poultrymen to take her back, and the pilgrims will die defending her.
      hook: Ninety people waddle past you in single file, with doors strapped to their arms. They are asking the way to the nearest cliff. Behind them comes a furious girl. “That’s my goose,” she says. “Her name’s Dumpling. Get her back before she migrates, and I’ll give you what she laid.”
      rule: Whatever the goose does, every pilgrim who can see her does too, at once and with all their might.
      rulings:
      - She walks to barley, and runs from barking.
      - She charges anything red, and they trample it [harm 2 dodge].
      - If she is grabbed or hooded she bites, and so do they [harm 2 dodge].
      - The deacons keep their eyes lowered in reverence, and so do not copy her.
      tick: whenever the goose gets off the ground
      solution:
      - Annika states her claim at <at door>. The party waddles past the deacons, and tries steering the flock.
      - They catch the gander at <at side>, or spoil the holy barley.
      - They win a goose-calling contest, and stop a beheading.
      showdown:
        begins: When the party proposes it, the deacons let Dumpling choose her keeper. She is set down between them and Annika, and both sides rattle barley.
        each-round: She waddles towards the better lure, and the flock tramples anyone in between [harm 2 dodge]. One deacon flings tar at whoever is cheating.
        won: Draw Dumpling towards Annika for two rounds running, without touching her. Annika clips her wing, and ninety people drop their own.
        lost: The deacons launch her, and she is gone. Thirty pilgrims follow her off a cliff before the rest have doubts.
        after: Annika’s four poultrymen [threat 2] decide to take their wages in goose. They stretch Dumpling’s neck on a block at <at hub>, and ninety pilgrims stretch theirs under whatever is heaviest. Block the flock’s view, and get the cleaver.
      pieces:
        annika:
          who: Annika
          at: door
          look: A scowling girl, with hired men behind her.
          text: She waits <spot>, with a bag of barley.
          wants: the goose, by any means
          manner: Shares the barley, and says that Dumpling fears barking, hates red and is lonely.
          threat: {rank: 2}
          special: Four poultrymen [threat 2] follow her.
        deacons:
          who: the deacons
          at: hub
          look: Three big men in feathers, with a cauldron of tar.
          text: They stand <spot>, on one leg.
          wants: purity
          manner: Admit anyone who waddles and honks sincerely, and tar the rest. They would let the goose settle any dispute.
          threat: {rank: 3, number: 3}
          special: The tar is boiling [harm 3 dodge].
        flock:
          who: the pilgrims
          at: deep
          look: A multitude in home-made wings.
          text: They squat <spot>, preening.
          wants: to go south
          manner: Answer every argument with a honk.
          threat: {rank: 1, number: 90}
        goose:
          who: Dumpling
          at: deep
          look: A stout grey goose, with a knowing eye.
          text: She sits in their midst, on a cushion.
          wants: barley, then the south
          manner: Is an ordinary goose. She prefers the deacons’ barley to Annika’s.
          threat: {rank: 2}
      uses:
      - A sack of barley, soaked in beer, lies <nook>. A drunk goose means ninety people staggering.
      - A red cloak hangs <spot>. It could be thrown over a deacon.
      - A fox [threat 2] is caged <spot>, as the Devil. Loosed, it starts a stampede in any chosen direction.
      levers:
      - at: side
        text: A stray gander stands <spot>, magnificent and too fat to fly. Dumpling would prefer him to any barley.
        snag: He is savage [threat 3], and the deacons tar him unless he is announced as a prophet.
        rumour: There is a second goose at <where>, and nobody dares tell the deacons.
      - at: far
        text: The deacons’ holy barley is stored <nook>. Once spoiled, it will not tempt Dumpling.
        snag: It is ringed with hot tar [harm 2 endure], and the deacons attack anyone with tarry feet.
        rumour: The goose’s dinner is kept at <where>.
      secrets:
      - at: near
        text: A pilgrim’s diary lies <nook>. Soldiers burned their town the day after the goose led them out. She has never been wrong.
        out: A deacon says that the goose has led them from a fire, a flood and a plague. Something must be coming. Does the party lead them south on foot, or leave them?
        when: after
        end: If the flock is kept here, a hard winter kills twenty. If somebody leads it south on foot, all live.
        rumour: A pilgrim’s diary at <where> lists all the times that the goose was right.
      steps:
      - text: The goose walks to <at far>, and ninety people trample after her [harm 1 dodge].
        move: {goose: far, flock: far}
      - text: Annika’s men attack the deacons. Both sides demand the party’s help, and go for them if refused.
        move: {annika: hub}
      - text: The goose runs for the way out, flapping. So does everyone [harm 2 dodge].
        move: {goose: door, flock: door}
      - text: She leads them to the nearest cliff, and flies. The pilgrims follow, briefly.
        move: {goose: gone, flock: gone}
      gate:
        text: This way is a foot deep in tar and feathers, still hot [harm 2 endure].
        ways: Lay wings across it, wait for it to set, or ride on a pilgrim.
      wandering:
      - A test pilot comes down on the party, with both doors open [harm 2 dodge].
      - Four heretics [threat 2], who follow a duck, want to know where the party stands.
      - A poulterer [threat 2] has pre-sold the goose by the slice, and removes rivals.
      errands:
      - goal: a decoy goose
        lead: A wildfowler has made his hide in here.
        text: A wooden goose on wheels stands <spot>, covered by a punt gun on a tripwire [harm 3 dodge]. In poor light, the pilgrims would follow it anywhere, and do nothing at all when it did.
      - goal: Dumpling’s nest
        lead: A trail of grey down leads in.
        text: Three golden eggs lie <nook>, and a python [threat 3] is deciding about them. Shown them, Dumpling sits for a month, and so does everyone else.
      ends:
      - If the pilgrims live, Annika hands over a golden egg [worth 3]. Several of them take to following the party.
      - If the goose is killed, they all lie down, and do not get up.
