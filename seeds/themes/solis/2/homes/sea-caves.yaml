frames:
  sea-caves:
    homes:
    - trouble: heirs
      titles: [The Will Comes Back Tonight, Mother’s Last Echo, Sound Mind]
      shape: stop-the-foe
      centrepiece: Echo Chamber
      opening: Mother Trevanion, queen of the smugglers, distrusted paper. Dying, she shouted her will into these caves, where an echo takes weeks to return. It is due tonight. Her son Denzil means to blow up the chamber before it arrives. Her daughter Morwetha wants to hear it, and the cousins want their shares.
      hook: Mother Trevanion died owing you a great deal of money. Her will was shouted into the sea caves, and its echo comes back tonight, with your names in it. Her daughter meets you with a crate of empty bottles. “My brother’s gone in with gunpowder,” she says. “No will, no debts.”
      rule: Any sound corked in a bottle here comes out, just as loud, when the bottle is opened or broken.
      rulings:
      - The party has plenty of bottles. Nobody hears a sound going in.
      - A thrown noise draws anyone but Denzil for a round. A bottled bang knocks its hearers down, unhurt.
      - Mimicry of Mother fools nobody.
      tick: after any gunshot or explosion
      solution:
      - Morwetha, at <at door>, hands out bottles. The party throws noises to get past Gaffer.
      - They bottle the parrot’s scolding, and get past the cousins to the conch.
      - They fight Denzil, at <at deep>, settle the will, and smuggle Morwetha out.
      showdown:
        begins: When the party goes for Denzil, at <at deep>, he backs against his kegs and whistles for Gaffer.
        each-round: Denzil throws a cartridge, well clear of the kegs [harm 3 dodge]. Gaffer charges the loudest person or sound.
        won: Beat Denzil, or get the slow match from him. Mother’s voice makes him drop it, and then somebody has one round to grab it.
        lost: He fires one keg [harm 2 dodge], and the nearest person is deaf for life. Eleven kegs remain.
        after: Six more cousins [threat 2] land at <at door>, and search inwards. They want Morwetha if the will was heard, and the bottle if not. Get her to their boat, by force or by drawing them off with bottled noise.
      pieces:
        denzil:
          who: Denzil
          at: deep
          look: A big, sleepless man, hung with cartridges, a slow match in his teeth.
          text: He kneels <spot>, joining the fuses of twelve kegs.
          wants: the will never heard
          manner: Gives one warning, then throws cartridges. Asked why, he only begs them to keep his sister away. No offer moves him.
          threat: {rank: 3, armour: 1}
          special: A lit cartridge blasts everyone near where it lands [harm 3 dodge].
        morwetha:
          who: Morwetha
          at: door
          look: A young woman in a mourning bonnet, holding an ear trumpet.
          wants: to hear her mother say her name
          manner: Explains the bottles, and thinks Denzil merely greedy. She knows about the parrot, the conch and Gaffer’s blindness, and follows if allowed.
          threat: {rank: 1}
        gaffer:
          who: Gaffer
          at: hub
          look: A blind white sea lion, as long as a boat, in a spiked collar.
          text: He lies <spot>, turning his head at every drip.
          wants: to bite whatever made that noise
          manner: The family’s watchdog charges the loudest sound, and cannot find anyone who keeps still. Only Denzil’s whistle calls him off.
          threat: {rank: 4, armour: 1}
        cousins:
          who: the cousins
          at: side
          look: Five smugglers in black armbands, pointing ear trumpets in different directions.
          text: They sit <spot>, with cutlasses across their knees.
          wants: fewer people in the will
          manner: Attack anyone who admits to being a creditor. They dare not tackle Denzil, and scatter at the sound of revenue men.
          threat: {rank: 2, number: 5}
      uses:
      - Three bottles lie <nook>, labelled HALT IN THE KING’S NAME. They were collected from a real captain.
      - A demijohn marked BROADSIDE teeters <spot>. Broken, it brings down the roof on everyone near [harm 3 dodge].
      - A wax-sealed flask lies <nook>, holding a mermaid’s song [worth 2]. Hearers walk towards it, over any edge [harm 2 resist].
      levers:
      - at: far
        text: Mother’s parrot perches <spot>. Its “Denzil, put that down!” is her very voice. Bottled, it makes Denzil drop his slow match, once.
        snag: It bites [threat 2], will not be moved, and says the words only on seeing somebody pick up something dangerous.
        rumour: Someone at <where> is swearing just like the dead woman, and asking for nuts.
      - at: side
        text: Mother’s conch is chained <spot>. Blowing it sends a wave through the caves, which soaks Denzil’s cartridges. He must then use his fists.
        snag: The cousins claim it, and let nobody near. The wave flattens anyone not holding on [harm 1 dodge].
        rumour: Mother kept something at <where> for washing the floors, and the revenue men.
      secrets:
      - at: near
        text: The nurse’s diary lies <nook>. The will names Morwetha as an informer, and smugglers drown informers. Denzil is trying to save his sister.
        out: Denzil sobs that the will names Morwetha as an informer, and smugglers drown informers. The echo is arriving now. Let it be heard, and get paid, or bottle it?
        when: after
        end: If the will is bottled, Morwetha carries it all her life, unopened. If it is heard, she can never come home.
        rumour: The nurse left something at <where>, and went off with wool in her ears.
      steps:
      - text: An old woman’s cough echoes through the caves, ahead of her will. The cousins hurry to the way in, to turn back other claimants.
        move: {cousins: door}
      - text: Denzil fires a test charge, and stones fall on the party [harm 1 dodge]. Gaffer chases the echo to <at near>.
        move: {gaffer: near}
      - text: A cracked voice says, far off, “Being of sound mind.” Unless held, Morwetha runs to hear the rest, among the kegs.
        move: {morwetha: deep}
      - text: Denzil fires the kegs, without seeing who has come in. The roof falls on the will, and on everyone there.
        move: {denzil: gone, morwetha: gone}
      gate:
        text: Denzil has paved this way with bottled gunshots. Breaking one brings down loose rock [harm 2 dodge].
        ways: Lift them aside one by one, lay bedding over them, or bowl a keg through from cover.
      wandering:
      - Two deafened nephews [threat 2], carrying Denzil’s powder, bellow that it is a secret, and attack.
      - The word “Ungrateful” has broken off the will, and goes for somebody’s ears [harm 1 resist].
      - A lawyer’s bravo [threat 3] holds a bottle to his victim’s mouth, so that nobody hears the scream.
      errands:
      - goal: Mother’s bottled voice
        lead: A faint scolding comes from beyond it.
        text: Forty bottles of Mother’s everyday remarks are racked <spot>, where an octopus [threat 3] is learning to draw corks. Opened in the right order, they would make a whole new will.
      - goal: Denzil’s spare whistle
        lead: Fish heads and a chewed lead lie at the way in.
        text: A silver whistle lies <nook>, beside Gaffer’s jealous mate [threat 3]. One blast makes Gaffer lie down, and two set him on whoever is speaking.
      ends:
      - If the will is heard, the party gets its debt in brandy [worth 3], and some personal remarks.
      - If the roof falls, the bang comes back every six weeks, for ever.
    - trouble: exile
      titles: [Six Chests of Tea, Nothing to Declare, Contents as Marked]
      shape: heist
      centrepiece: Coffin Store
      opening: These caves have sheltered so many lies that any label is believed here. Keziah smuggled in six refugees, nailed into coffins marked TEA. Then Captain Jago seized the caves for the Revenue. He hears their knocking as tea settling, and will burn all contraband at the ebb. If he knew, he would hang them.
      hook: At the cave mouth, a barrel of herring takes off its label, and is a woman. “Keziah,” she says. “I’ve six live people in the caves, marked TEA, and the Revenue’s burning the lot tonight. Get them to my boat, and keep whatever else you can carry.”
      rule: Everyone here takes a labelled thing for what its label says, though it stays what it is.
      rulings:
      - MARINE or CARGO gets a person past guards. WALL hides a doorway. SNAKE makes someone drop a musket.
      - Labelling an enemy takes a hit. Water ruins any label.
      - No label can name a particular person, or outrank Jago.
      tick: whenever a label fails in front of the Revenue
      solution:
      - Keziah, at <at door>, hands out labels. The party goes in past Jago as cargo.
      - They fool the clerks, loose the Cat, and open the coffins at <at deep>.
      - They talk their cargo past Jago, and then go back for one more.
      showdown:
        begins: When the refugees leave <at deep>, Jago and his marines hurry ahead to bar <at door>. As the party arrives, one refugee sneezes.
        each-round: Jago asks why the cargo sneezes, then why it moves, then who ordered it. After a poor answer he sponges a label, and the marines shoot its wearer [harm 3 dodge].
        won: Get all six to the boat. Jago waves them through after three good answers.
        lost: Jago hangs the first refugee that he catches. The rest are nailed up again at <at deep>.
        after: Spray washes a WEAVER label off one passenger, who is a mastiff [threat 2]. The real weaver is at <at deep>, among forty burning coffins of TEA [harm 2 endure]. Hers is the one that knocks.
      pieces:
        refugees:
          who: the refugees
          at: deep
          look: Six lots of tea, clearly labelled. The tea is knocking.
          text: They lie <spot>, nailed into coffins.
          wants: air, and then the boat
          manner: Five seem to be obedient weavers, though one only pants. The sixth, Ulric, hides behind a scarf, and gives orders. All can walk.
          threat: {rank: 0, number: 6}
        jago:
          who: Captain Jago
          at: hub
          look: A lean officer, holding a wet sponge.
          text: He keeps a barrier <spot>.
          wants: nothing to leave uninspected
          manner: Waves through anything going in, and questions whatever is going out. Told the truth, he orders the refugees hanged.
          threat: {rank: 3, armour: 1}
        cat:
          who: the Cat
          at: far
          look: A big, sleepy pet, labelled FRIENDLY CAT, and asking to be stroked.
          text: It is tethered <spot>, beside half a marine.
          wants: dinner
          manner: It is a smuggled tiger. It attacks whoever strokes it, but prefers anything labelled as meat.
          threat: {rank: 4}
        keziah:
          who: Keziah
          at: door
          look: A broad, tarry woman, with her pockets full of luggage labels.
          text: She waits <spot>, with her own big boat close by, labelled ROCK.
          wants: never to have lost a passenger
          manner: Knows about the sponge, the register and the tiger. She took the six on trust, and has not seen their faces.
          threat: {rank: 2}
        marines:
          who: the marines
          at: hub
          look: Four redcoats with muskets.
          wants: their supper
          manner: Attack any smuggler who is exposed.
          threat: {rank: 2, number: 4, armour: 1}
          special: They open with a volley [harm 3 dodge].
      uses:
      - A keg of BUTTER stands <spot>, with a candle stuck in it. Under the label it is gunpowder [harm 3 dodge].
      - A stretch of SOLID FLOOR lies <spot>, with a label pegged beside it. It is a pit [harm 2 dodge].
      - A bundle of OLD SOCKS lies <nook>, and smells like it. Unlabelled, it is gold lace [worth 3].
      levers:
      - at: side
        text: The Revenue’s register lies <nook>. If the cargo is entered there as DUTY PAID, Jago needs only two good answers.
        snag: Two clerks [threat 2] guard it. They obey anyone labelled SERGEANT who quotes a regulation, however absurd.
        rumour: The Revenue has set up its office at <where>, and is already behind.
      - at: far
        text: The Cat’s tether is knotted <spot>. Loosed near anything labelled BEEF, it drags that off, and all the marines go hunting it.
        snag: It mauls whoever unties it, unless they are labelled as something inedible.
        rumour: A marine went to <where> to feed the cat, and in a sense he did.
      secrets:
      - at: near
        text: A wanted poster lies <nook>. The passenger Ulric is the governor who burned the weavers’ town.
        out: At the boat, Ulric’s scarf slips, and the weavers know the governor who burned their town. Keziah has sworn to land all six. Take him, or leave him to hang?
        when: after
        end: If Ulric is left, nobody trusts Keziah again. If he sails, he pays well [worth 3], and soon governs somewhere else.
        rumour: One passenger paid extra to board in the dark. His picture is at <where>.
      steps:
      - text: Four BALES OF WOOL close in on the party and attack. They are revenue men [threat 2], who have worked out the labels.
      - text: The Cat, if still tethered, tears up its post, and pads off to <at near>, to attack all comers.
        move: {cat: near}
      - text: Jago marches his marines to the coffins, and starts pouring lamp oil on the tea.
        move: {jago: deep, marines: deep}
      - text: The tide ebbs, and Jago lights the fire. He remarks on how the tea whistles.
        move: {refugees: gone}
      gate:
        text: Three tunnels are all labelled SAFE WAY. Two end in a drop to the sea [harm 2 dodge].
        ways: Splash the labels, roll a keg down each, or look for where the floor is worn.
      wandering:
      - A HARMLESS OLD WOMAN asks for an arm to lean on. She is a bear [threat 3].
      - Two marines [threat 2] come by with a bucket, sloshing everything on principle.
      - A drip from the roof lands on somebody’s label, just as a revenue mastiff [threat 2] trots up.
      errands:
      - goal: the waterproof ink
        lead: A label beside it says NOTHING THIS WAY.
        text: A pot of cuttlefish ink lies <nook>, in the arms of its maker [threat 3]. Labels written with it survive any sponge.
      - goal: the spare passenger
        lead: Sawdust and a tailor’s pins lead in.
        text: A tailor’s dummy stands <spot>, behind a tripwire and swivel gun [harm 2 dodge]. Labelled WANTED MAN, it would content Jago until it had been hanged, out in the rain.
      ends:
      - If the boat gets away, the weavers send the party a coat each, every year, unlabelled.
      - If the refugees burn, Jago rakes the ashes outside the caves, sees what they are, and resigns.
