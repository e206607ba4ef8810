troubles:
  quarantine:
    about: A strange plague, and those shut in with it.
    signs:
    - Coins soak in a bowl of vinegar <spot>, payment for yesterday’s bread.
    - A yellow flag droops <spot>, dyed in a hurry with onion skins.
    - The doctor’s mask is stowed <nook>, with a sandwich down its beak.
    - Two stools face each other <spot>, ten feet apart, both well worn.
    - Letters wait <nook>, slit and smoked until only the kisses are legible.
    - Twelve-foot tongs lean <spot>. The doctor uses them for shaking hands.
    - Bedding smoulders <spot>. A toy rabbit has been pulled out by one ear.
    - Forged bills of health are hidden <nook>, with the names left blank.
    - Bottled leeches sulk <nook>, having refused the last patient.
    - A line of quicklime has been poured <spot>, scuffed by one bare foot.
    - Left <nook> is a fever rattle, which would clear any crowd.
    - Broth cools <spot>, pushed as near as a long pole could manage.
    - Sulphur fumes in a booth <spot>. Whoever endures it comes out clean, and yellow.
    - A nurse’s notes, tucked <nook>, end by recording her own first symptom.
    - Six cots stand <spot>. The fifth has been stripped and scrubbed.
    - Someone has laid by <food> <nook>, labelled For When This Is Over.
    spread:
    - The cordon was stretched to include this place after a rumour about <foe>, and some people fled too fast to pack.
    - Carters who had been near <want> were shut up here for a fortnight. They broke out, and nobody has dared to tidy up.
    - Smugglers used this place to slip parcels past the quarantine, and some meant for <want> got no farther.
    - A doctor worked here alone on the sickness, until news of <foe> called her away in the middle of an experiment.
    - This place reeks of vinegar, having been scrubbed twice on account of <foe>. The scrubbers ran off without their belongings.
    - The first cases were nursed here, before anyone had heard of <want>, and their belongings were never collected.
    wandering:
    - Masked fumigators advance with bellows, asking you to raise your arms.
    - A husband walks the cordon, shouting the week’s news to his wife inside.
    - One pedlar is selling the same brown syrup as cure, preventive and boot polish.
    - An escaped patient in a nightshirt asks, from very close, if she looks flushed.
    plots:
    - titles: [The Picture of Health, Never a Day’s Illness, The Cook Goes Home]
      scale: place
      avoid: [bathhouse, caravanserai, catacombs, glacier, glasshouse, hedge-maze, kilns, library, mint, playhouse, saltmine, sea-caves]
      shape: whodunnit
      opening: The town has seized this place for a fever hospital. Thirty have died, and new cases keep coming. A captain will burn it tonight, with everyone inside, unless the carrier is found. The patients blame a pedlar. It is Cook Bozena, who nurses them all, has never sickened, and does not know.
      hook: A rope drops behind you, and a soldier calls out that you are now inside the cordon. Somebody in here is spreading fever. Name the carrier, with three proofs, and everyone else may go. Otherwise he lights the pitch at dusk. He tosses you a big bunch of violets.
      rule: A violet turns black when it touches anything that carries the fever.
      rulings:
      - Everybody here has breathed it, and blackens one, so people cannot be tested.
      - Boiled things are clean. Custard, bedding and the dead’s clothes are not.
      - Eating or wearing anything unclean brings fever [harm 2 endure].
      tick: after a false accusation
      solution:
      - The party has gruel at <at near>, and holds off the mob at <at hub> while testing Imre’s pack.
      - They find the diet sheet at <at side>, the references at <at far> and the custard at <at deep>.
      - They shout their case across the cordon, and sort the washing.
      showdown:
        begins: The captain hears the case wherever his soldiers stand. The convalescents bring Imre and the noose. Bozena brings pudding.
        each-round: Anyone who edges closer is shot at. Once Bozena is named, the convalescents club her accusers, and she runs weeping at the cordon, hugging whoever stops her.
        won: Name Bozena, with three proofs, and keep her inside. She sits down once somebody is kind to her.
        lost: Anyone wrongly named is hanged. With the carrier still loose, the captain lights the pitch.
        after: Three corpse-robbers [threat 3] have mixed the dead’s linen with the clean washing at <at hub>, to sell in town. The cordon stays until it is taken from them, and sorted with violets.
      pieces:
        cook:
          who: Cook Bozena
          at: near
          look: A tired, motherly woman with a ladle.
          text: She hands out clean, boiled gruel <spot>.
          wants: to get home to her daughter
          manner: Promises pudding to anyone who is good. Accused without proofs, she is hurt, and the convalescents come running.
          threat: {rank: 3}
          special: Her hug brings fever [harm 2 endure].
        mob:
          who: the convalescents
          at: hub
          look: Six yellow-faced people with crutches and a noose.
          text: They are closing in on a man with a pack.
          wants: somebody to blame
          manner: Say that the fever came the day that Imre did. They wait if promised proof, and fight anyone who accuses dear Bozena.
          threat: {rank: 2, number: 6}
        pedlar:
          who: Imre the pedlar
          at: hub
          look: A thin foreigner, suspiciously well.
          text: He is backed up <spot>.
          wants: to be let alone
          manner: His pack blackens a violet, but only because of shirts that he stole from the dead. He has never been offered pudding.
        guard:
          who: the cordon
          at: door
          look: Eight masked soldiers, with crossbows and barrels of pitch.
          text: They stand <spot>.
          wants: nobody to leave
          manner: Shoot anyone who comes within ten feet. Their captain explains the violets, and hears proofs fairly.
          threat: {rank: 2, number: 8, armour: 1}
      things:
      - at: side
        text: The doctor’s diet sheet lies <nook>. Everyone who relapsed had been promoted from boiled gruel to custard.
        rumour: The doctor was counting something at <where>, just before he died.
        proof: yes
      - at: far
        text: Bozena’s references lie <nook>. Seven households praise her cooking, and each letter has a black border.
        rumour: The cook keeps her box at <where>.
        proof: yes
      - at: deep
        text: Tomorrow’s custard cools <spot>, touched by nobody but Bozena. It blackens a violet. Bloated rats [threat 1] defend it.
        rumour: The puddings are set out at <where>, and the rats there look poorly.
        proof: yes
      uses:
      - A purse [worth 2] lies <spot>, among foul rags [harm 1 endure]. Violets would find a clean way to it.
      - A copper of water boils <spot>. It cleans anything, and tips easily [harm 2 dodge].
      - A dead merchant’s furs [worth 3] lie <spot>. A violet would show that they are deadly.
      levers:
      - at: side
        text: The doctor’s waxed coat and mask lie <spot>. Their wearer takes no fever from a hug.
        snag: The doctor is still in them, and they need boiling.
        rumour: The doctor never came back from <where>, though he was dressed for it.
      secrets:
      - at: far
        text: A bricklayer mixes mortar <spot>. The captain has hired him to wall up the carrier, alone, for life.
        out: The captain calls for a bricklayer, to wall Bozena up for life. She asks only to see her daughter. Does the party hand her over, or smuggle her out?
        when: after
        end: If Bozena is walled up, the town is safe. If the party smuggles her out, they must find her an island.
        rumour: A man at <where> has been sent in with bricks.
      steps:
      - text: The convalescents drag Imre to <at far>, and club anyone who objects. They put off hanging him until the hearing.
        move: {mob: far, pedlar: far}
      - text: Bozena goes to dish up the custard, and presses it on everyone. Any bowlful serves as the proof.
        move: {cook: deep}
      - text: The soldiers roll their barrels in, shooting anyone near. Bozena makes for the unguarded way out.
        move: {guard: hub, cook: door}
      - text: The place burns. Bozena, who has slipped out, kisses everyone at the market.
        move: {cook: gone, mob: gone}
      gate:
        text: Fouled bedding has been heaped across this way [harm 2 endure].
        ways: Burn it, scald it, or find a clean line through with violets.
      wandering:
      - A delirious blacksmith [threat 3] takes the party for demons.
      - Two deserters [threat 2] demand the party’s violets, at knifepoint.
      - A child offers half of her custard to the kindest-looking person.
      errands:
      - goal: the first patient
        lead: A chalk cross marks the way in.
        text: The first to sicken lies <spot>, raving, with a loaded crossbow [harm 2 dodge]. Given water, he recalls hiring a new cook that week. His word is a proof.
      - goal: another carrier
        lead: A scent of violets comes from within.
        text: An anchoress sits <spot>, behind a fierce goose [threat 2]. She is a carrier too, and has harmed nobody in forty years. She could teach Bozena how, and would like company.
      ends:
      - If the carrier is proved, the cordon lifts, and the survivors make up a purse [worth 3].
      - If Imre hangs, the fever goes on, and the mob picks one of the party next.
    - titles: [An Outbreak of Candour, The Frank Pox, Catching the Truth]
      scale: place
      avoid: [abbey, catacombs, glacier, glasshouse, hedge-maze, kilns, mint, saltmine, sea-caves]
      shape: stop-the-foe
      opening: An embassy has been quarantined here, on its way to court, with a pox that makes people say what they think. Ambassador Urrutia has it worst, and is marching out to meet a stupid, well-armed king. His guards are sworn to clear his path. The spots will fade by morning, if he is kept in.
      hook: A woman in a gag hands you a card. “The Ambassador has caught candour. If he meets the King tonight there will be war. Please delay him without killing him. Diplomatic immunity offered.” Underneath she has added, “You look cheap.”
      rule: Nobody here can lie, even in writing, and a painful truth, said to someone’s face, knocks them flat [harm 1 resist].
      rulings:
      - It must be news to them. Plain insults do nothing.
      - When one of the party is the target, their player says what hurts.
      - Anyone not gagged must answer any question. Stopped ears keep out truths, but the ambassador will not listen to their owner.
      tick: whenever the party lays hands on the ambassador
      solution:
      - Yun briefs the party at <at near>. They meet the guards at <at hub>, and hear some home truths at <at deep>.
      - They dig for truths about him, from Yun, the valet at <at far> and the letters at <at side>.
      - They fight a duel of candour, and face the King.
      showdown:
        begins: Wherever the party bars his way, the ambassador proposes a frank exchange of views. His guards lower their halberds.
        each-round: He tells one of the party a truth [harm 2 resist], and then hears one in return. The guards attack whoever speaks next.
        won: Tell him two painful truths that are news to him, and he takes to his bed. He already knows every fault that shows.
        lost: One of the party never gets over what he said, and gives up speech. He goes out to the King, and starts the war.
        after: The King waits at <at door>, and asks what the party thinks of his tight armour, his dreadful poem and his wits. Each answer must be true. Each that offends costs a round against his champion [threat 4]. Then he leaves.
      pieces:
        envoy:
          who: Ambassador Urrutia
          at: deep
          look: A splendid, spotty old man with thirty years of tact to make up for.
          text: He is dressing for court <spot>.
          wants: to tell the king a few things
          manner: Sums up each person that he meets, and walks on. If he is seized, his guards come.
          threat: {rank: 3}
          special: His truths can stop a heart [harm 2 resist].
        guards:
          who: the honour guard
          at: hub
          look: Four halberdiers, loudly admitting that they are frightened.
          text: They bar the way <spot>.
          wants: to be anywhere else
          manner: Fight anyone who hinders the ambassador. No truth is news to them any more.
          threat: {rank: 2, number: 4, armour: 2}
        yun:
          who: Secretary Yun
          at: near
          look: A neat woman, gagged by choice.
          text: She sits <spot>, with a stack of cards.
          wants: no war
          manner: 'Writes that the valet and the letters hold truths about him. Only if ungagged does she add her own: nobody reads his dispatches.'
      uses:
      - A nurse’s gossip book lies <nook>. It holds a painful truth, of the reader’s choosing, about anybody outside the embassy.
      - A champion wrestler [threat 4] sits <spot> on a chest [worth 2]. A poster, which he cannot read, says that his bouts were fixed.
      - A box of gags and earplugs lies <nook>, enough for three.
      levers:
      - at: far
        text: 'The ambassador’s valet hides <spot>, biting a towel. He knows one painful truth: his master’s wife is happier when he is abroad.'
        snag: He talks only for Yun’s written promise of a pension. He has opinions of the party too.
        rumour: A servant has run to <where>, terrified of what he might say.
      - at: side
        text: 'The embassy’s letters lie <nook>. They hold one painful truth: he got the post through a clerk’s misspelling.'
        snag: A courier [threat 3] asks each visitor why they have come, and fights anyone who admits to prying.
        rumour: A bag at <where> is never opened in front of the ambassador.
      secrets:
      - at: near
        text: A thin refugee waits <spot>. The king is starving her province, and does not know, because nobody dares to tell him.
        out: Trumpets announce the King. A refugee begs the party to tell him of the famine, as the ambassador would have. He banishes bearers of bad news. Do they speak, or keep quiet?
        when: after
        end: If the King is told, he sends grain, and banishes the teller. Otherwise there is peace, and famine.
        rumour: Somebody at <where> hopes that the ambassador stays ill.
      steps:
      - text: The ambassador sets out, collecting his guards. He leaves a trail of sobbing people.
        move: {envoy: hub}
      - text: The guards go ahead to clear <at side>, and charge anyone there, apologising.
        move: {guards: side}
      - text: He reaches Yun, and tells her why she was never promoted. The guards charge anyone still in the way.
        move: {envoy: yun, guards: yun}
      - text: He greets the king. War is declared by teatime.
        move: {envoy: gone, guards: gone}
      gate:
        text: A porter [threat 3] holds this way. He asks whether you mean any trouble, and you will answer.
        ways: Come gagged, tell him that his wig fools nobody, or send someone harmless.
      wandering:
      - A duellist [threat 3] demands to know what the party thinks of his moustache.
      - A married couple [threat 1] are throwing everything within reach [harm 1 dodge].
      - An assassin [threat 2] creeps up, explaining that she is about to stab someone.
      errands:
      - goal: the ambassador’s mother
        lead: A walking stick leans by the way in.
        text: Urrutia’s mother sits <spot>, and has never needed the pox. She tells each visitor one truth [harm 2 resist]. Carried to her son, she sends him to bed.
      - goal: the flatterer’s syrup
        lead: Somebody sticky has gone this way.
        text: A courtier hoards a bottle <spot>, behind two bravos [threat 2]. One spoonful restores tact for an evening. It holds four.
      ends:
      - If he is kept in, Yun issues passports that excuse one crime each [worth 3].
      - If he gets out, the party is conscripted, by both sides.
    - titles: [The Lightness, Ballast by the Hour, Hold On to Me]
      scale: place
      avoid: [bathhouse, catacombs, glacier, hedge-maze, kilns, library, mint, playhouse, saltmine, sea-caves]
      shape: escort
      opening: This place has been made a quarantine for patients who weigh less every hour. Any who come loose drift out and up, and thin away like smoke. Earth from home cures them, and their families wait outside with it. Orderly Gaunce rents out lead weights, and will not let his customers leave.
      hook: A woman at the cordon is holding a string that goes straight up. Her husband was on it until noon. Nine more are inside, she says, her daughter among them, and we have their cure here. Bring them out to us, and the village will find the money.
      rule: Whoever touches a patient’s skin weighs nothing, until they swallow earth from their own home.
      rulings:
      - The weightless float, unless holding something heavy, and can leap any gap.
      - Any blow throws them across the room.
      - Each of the party has one dose of home earth on their boots. Anyone cured in mid-air falls [harm 2 dodge].
      tick: whenever a patient floats loose
      solution:
      - The party pays its way past Gaunce, at <at hub>, and finds the patients at <at deep>.
      - They scout a way out, fetch the rope from <at side>, and trick Gaunce onto the scales.
      - They tow nine people to <at door>, and go up for one more.
      showdown:
        begins: When the patients are untied at <at deep>, the winch rings a bell. Gaunce comes after his customers.
        each-round: 'Gaunce bowls at whoever is towing, and each hit shakes one patient loose. Each room adds the next trouble: a crosswind, diving skimmers, then a patient who panics and grabs.'
        won: Bring at least five patients out through <at door>. Seeing them cured, the skimmers desert.
        lost: Those who float off are gone for good. Gaunce tethers the rest again, and opens an account for the party.
        after: The woman’s husband is sighted, half smoke, snagged high above <at deep>. Three great gulls [threat 2] are pulling wisps off him. Get his earth into him, and get him down alive.
      pieces:
        sick:
          who: the patients
          at: deep
          look: Nine people bobbing on strings, like a balloon seller’s stock.
          text: They are tethered <spot>, to a coin-operated winch.
          wants: to be held on to
          manner: Warn against touching them. Their strings are rotten, and they know where there is rope.
        gaunce:
          who: Orderly Gaunce
          at: hub
          look: A vast man, sealed in a lead apron, hood and gloves.
          text: He sits <spot>, on a heap of weights.
          wants: his rents
          manner: Lets visitors in for a fee [worth 1], and no patient out. Threatened, he whistles for the skimmers. He is terrified of catching it.
          threat: {rank: 3, armour: 2}
          special: He bowls lead weights [harm 2 dodge].
        men:
          who: the skimmers
          at: far
          look: Four weightless men with boathooks, swimming through the air.
          text: They drift <spot>, on long lines.
          wants: runaways
          manner: Work for Gaunce in return for lead, and attack from above. They will not believe in a cure until they see a patient take it.
          threat: {rank: 2, number: 4}
      uses:
      - A pair of bellows lies <nook>. One puff sends a weightless person across a location.
      - A purse [worth 2] and three lead belts hang high up <spot>, among hooks [harm 1 dodge].
      - An infected bull [threat 3] floats <spot>, kicking. A shove would send it anywhere.
      levers:
      - at: side
        text: A hundred feet of rope lies <spot>, with a small anvil. Tied to it, no patient can be shaken loose.
        snag: The anvil takes two to carry, and the skimmers saw at the rope.
        rumour: The laundry line was taken down and left at <where>.
      - at: far
        text: Rigged scales lie <nook>. They would tell Gaunce that he is getting lighter, and he would strap on too much lead to give chase.
        snag: He needs a reason to step on, such as a wager. The skimmers guard them.
        rumour: A patient played a joke with the weighing at <where>.
      secrets:
      - at: near
        text: A list of the patients’ birthplaces lies <nook>. One, a foundling called Wren, has no home, and nobody has brought earth for her.
        out: One patient, a foundling called Wren, is left floating. Earth from anyone who truly adopted her would do. Does one of the party take her, or buy her lead?
        when: after
        end: If one of the party gives Wren their earth, she is theirs to raise. Otherwise she needs lead for life.
        rumour: One name on the list at <where> has a blank beside it.
      steps:
      - text: The skimmers go on patrol, and hook any straggler into the air [harm 1 dodge].
        move: {men: near}
      - text: Gaunce goes to double the price of lead, and starts fraying the strings of those who cannot pay.
        move: {gaunce: sick}
      - text: The skimmers fall on whoever is with the patients, and try to infect them and drag them aloft.
        move: {men: sick}
      - text: The strings are cut for arrears. The patients rise, and are gone.
        move: {sick: gone}
      gate:
        text: A steady gale blows across this way, and would tear off anything weightless [harm 2 endure].
        ways: Ballast everyone, pass them along a taut line, or block the wind with something broad.
      wandering:
      - A cured man’s anvil, no longer needed, comes down from a great height [harm 3 dodge].
      - A weightless mastiff [threat 2] paddles closer, very slowly, snarling.
      - A grandmother bounds by in twelve-foot steps, and grabs a bare hand for balance.
      errands:
      - goal: the stolen parcels
        lead: Crumbs of different soils lead in.
        text: Gaunce has dumped the families’ earlier parcels <spot>, under a deadfall [harm 2 dodge]. There is home earth here for all four skimmers, and for three patients.
      - goal: the health inspector
        lead: A pair of empty official boots stands at the way in.
        text: The health inspector clings high up <spot>, among wasps [threat 1]. Fetched down, she can dismiss Gaunce with a word, and he will grovel.
      ends:
      - For each patient brought out, the village pays something [worth 1]. Gaunce’s cashbox [worth 3] is too heavy for him to run with.
      - Those who drift away are seen on clear evenings, very high, for about a month.
