troubles:
  early-winter:
    about: Snow and frost have come out of season.
    signs:
    - A basket of strawberries has been left <nook>, hard as rubies.
    - Three swallows have been bedded down <nook>, too chilled to fly south.
    - A snowdrift stands <spot>, with a straw hat on top. It is breathing.
    - A lit brazier has frozen <spot>. Snap off a flame, and it thaws later.
    - Someone has stowed a jar of July <nook>, with three breaths left.
    - A hare crouches <spot>, half white, changing as fast as it can.
    - A picnic is laid <spot>, with sledge tracks across it.
    - Tucked away <nook> is a wakeful hedgehog, far too thin and knowing it.
    - Frost ferns grow <spot>, knee high, and turn towards anything warm.
    - Hidden <nook> is <garb>, lined in haste with pages from an almanac.
    - A reaper stands <spot>, frozen to his scythe, and asks you to breathe.
    - Frozen butterflies lie <spot>, as brittle as china.
    - A snapped-off icicle, kept <nook>, swivels to point at the cold’s source.
    - Robins have taken up positions <spot>, months early and rather smug.
    - Seed corn is hidden <nook>, marked NOT EVEN IF WE BEG.
    - A snowman stands <spot>. Nobody built it, and it was farther off before.
    spread:
    - What was left of summer made its last stand against <foe> in this place, and the corners smell of hay.
    - The frost came through here on its way to <want>, and has kept every footprint perfectly.
    - Harvesters dragged what they could save in here when the cold gathered round <foe>, and have not come back for it.
    - Winter’s luggage stood here for a night, labelled for the attention of <foe>, and something always falls out of luggage.
    - This place froze in a single breath on the day that things went wrong for <want>, with everyone’s valuables in plain view.
    - Animals that should have been fattening dug in here to escape <foe>, and turned up all sorts of things before moving on.
    wandering:
    - Sunburnt carol singers trudge by, months early, because the cold seems to expect it.
    - A bear in a foul temper is trying to eat three months’ dinners.
    - A woman carries one live coal in her cupped mittens, looking for her neighbours.
    - A sherbet seller pushes his frozen barrow, laughing bitterly at intervals.
    plots:
    - titles: [The Snow Daughter, Never Another Spring, Winter on a Chain]
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, hedge-maze, kilns, library, mint, mountain-pass, playhouse]
      shape: escort
      opening: Eberhard’s daughter Yukiko is made of snow, and he cannot bear her to melt. He has hidden her here, and chained up Winter in midsummer. Frost is creeping towards the harvest. Yukiko wants to leave for the high peaks, so that he will let Winter go. Farmers are coming to settle it with torches.
      hook: A snowball hits you in the ear, in July. There is a note inside. “Father has chained up Winter to keep me from melting, and the barley is dying. A sledge is coming to take me to the mountains. Please get me to it. He will not be reasonable.”
      rule: Whatever Yukiko breathes on freezes hard. She can freeze one thing a round.
      rulings:
      - Spilled water becomes a slide that fells whoever crosses. Cloth becomes a shield, and a trap jams.
      - A foe loses a round, with boots frozen down.
      - Her breath does nothing to flames, her father or Winter.
      tick: whenever a torch reaches Yukiko
      solution:
      - The party meets Dagny at <at door>, and hears the farmers’ threats at <at hub>.
      - They win over Pauli and Winter, and meet Yukiko at <at deep>.
      - They run her to the sledge, then rescue Eberhard.
      showdown:
        begins: When Yukiko leaves <at deep>, Eberhard comes after her, and the farmers light their torches.
        each-round: "Play one danger: scythes, her father’s whip, burning pitch [harm 2 dodge], then torches. Pitch and torches burn Yukiko, unless somebody shields her."
        won: Get Yukiko onto the sledge, at <at door>. She can survive one burn.
        lost: A second burn melts her. Eberhard doubles the chain, and the harvest is lost.
        after: Winter’s chain snaps. The starving bear seizes Eberhard, and drags him to <at deep>, to eat at leisure. Yukiko begs for him. Beat it, or lay a trail of food to <at door>, and it goes north.
      pieces:
        yukiko:
          who: Yukiko
          at: deep
          look: A small girl of snow, with slate eyes and a red scarf.
          text: She sits <spot>, with her bag packed.
          wants: to go, without hurting her father
          manner: Goes gladly, and breathes on whatever the party asks. She worries about Pauli and the bear.
        eberhard:
          who: Eberhard
          at: deep
          look: A big man with black fingers, and ice in his beard.
          text: He stands over her, holding a whip of icicles.
          wants: to keep his daughter
          manner: Pursues anyone who leads Yukiko away. No argument moves him without the jar.
          threat: {rank: 3, armour: 1}
          special: His whip freezes a limb [harm 2 endure].
        farmers:
          who: the farmers
          at: hub
          look: Six frostbitten people with scythes, and torches of pitch.
          text: They stamp about <spot>, working up their courage.
          wants: the snow girl melted
          manner: Let the party in, but attack anyone who brings Yukiko out. They believe no promises.
          threat: {rank: 2, number: 6}
          special: One throws burning pitch [harm 2 dodge].
        winter:
          who: Winter
          at: far
          look: A starved white bear, as tall as a hayrick.
          text: It is chained <spot>, blowing sleet.
          wants: to go north and sleep
          manner: Mauls whatever comes within reach, unless it is eating. Nothing breaks its chain until Yukiko reaches the sledge.
          threat: {rank: 4, armour: 1}
          special: Its roar puts out every flame nearby.
      things:
      - at: door
        text: Dagny, a mountain guide, waits <spot> with a sledge packed in ice. Yukiko is safe on it. Dagny will not leave her dogs.
      uses:
      - A butt of water stands <spot>, steaming over a brazier.
      - A frozen wolf [threat 3] crouches <spot>, over a frozen side of bacon. Any torch thaws both.
      - Wet blankets lie <nook>, with a coil of rope.
      levers:
      - at: side
        text: Yukiko’s brother Pauli [threat 2] sits <spot>, with a jar where her melted fingertip returned as frost. Shown that she can come back, Eberhard joins the escort.
        snag: Pauli is sick of coming second. He lends it once somebody asks how he is, and listens.
        rumour: The son that nobody mentions is sulking at <where>, with a jar.
      - at: far
        text: Winter’s empty trough stands <spot>. Fill it, and the bear will roar once when called, putting out every flame around the party.
        snag: The trough is within its reach, and it takes all the party’s rations.
        rumour: Something at <where> has been howling since midsummer, and rattling iron.
      secrets:
      - at: near
        text: An ice carver’s diary lies <nook>. Snow children cannot live on the peaks and stay themselves. In a year they forget everyone.
        out: At the sledge, Dagny says that Yukiko will forget her father within a year. Should she go, or stay and melt, remembering?
        when: after
        end: If Yukiko stays and melts, she returns each first frost, for one day. If she goes, Eberhard meets a stranger on the mountain.
        rumour: The woman who carved the child left her diary at <where>.
      steps:
      - text: The farmers go to kill Winter. It mauls them, and they blame the party.
        move: {farmers: far}
      - text: Eberhard comes to check the chain, lashing everyone that he meets. The farmers scatter, and block the way out.
        move: {eberhard: far, farmers: door}
      - text: Frost burns everyone who is not near a fire [harm 1 endure]. The farmers charge in to find Yukiko.
        move: {farmers: yukiko}
      - text: The farmers melt Yukiko. Eberhard doubles the chain, and it is winter here for good.
        move: {yukiko: gone}
      gate:
        text: Icicles as long as lances hang across this way, and fall at any sound [harm 3 dodge].
        ways: Tiptoe, bring them down from afar, or have Yukiko freeze them in place.
      wandering:
      - Three snowmen [threat 2], Yukiko’s rough drafts, try to adopt the smallest of the party.
      - A starving reaper [threat 2] swings at anyone who is wearing white.
      - A flock of frozen swallows comes down like slates [harm 1 dodge].
      errands:
      - goal: a cloak of glacier moss
        lead: The ice carver’s footprints go in, and do not come out.
        text: The ice carver lies <spot>, under a frost spider [threat 3]. Her cloak of glacier moss would keep Yukiko safe from any torch or thaw for a day.
      - goal: Winter’s bridle
        lead: Eberhard threw something in here, and walked away quickly.
        text: The bridle lies <nook>, so cold that it takes the skin off [harm 2 endure]. Winter knows it by sight, and lies down meekly for whoever carries it.
      ends:
      - If Winter goes north, half the barley is saved. Yukiko leaves the party her scarf [worth 3], whose wearer never feels cold.
      - If the frost holds, three villages starve, and remember who had the note.
    - titles: [Dust Sheets, Putting the Year to Bed, Winter’s Housekeeper]
      shape: hunter
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, kilns, mountain-pass]
      opening: Mrs Rime, Winter’s housekeeper, has come here in August to put the year to bed. Whatever she covers with a sheet freezes, and she has begun on the people. She cannot be hurt, but is proud, and would leave at once if given an excuse. Nurse Adaora altered her calendar on purpose.
      hook: You lay down to sleep on a warm August night, and wake under a white sheet, with no feeling in your legs. Someone has tucked you in. You fight free, but the sheets now stretch for miles on every side. Their maker’s footprints lead in here.
      rule: Whatever is wholly covered by one of Mrs Rime’s sheets is frozen, until somebody pulls it off.
      rulings:
      - The party has one sheet. All can hide under it unfrozen, by leaving a toe out.
      - Thrown, it stops a fire, a trap or a foe [harm 0 dodge].
      - It does nothing to Mrs Rime or her footmen.
      tick: if anyone strikes Mrs Rime
      solution:
      - The party learns of Mrs Rime’s pride from Autumn, at <at near>, and creeps past her footmen.
      - Hiding as she passes, they bargain with Adaora, at <at deep>, for an excuse.
      - They talk her into leaving, with great tact, and stop the mangle.
      showdown:
        begins: When the party asks for a word, Mrs Rime allows them three rounds, while she folds a sheet.
        each-round: She asks why she should go, who says so, then what Winter will think. Any hint of error gets the speaker sheeted. A raised voice brings a footman’s fist.
        won: Give her a reason that saves her pride, such as that spring has come or she is needed elsewhere. She needs one piece of evidence.
        lost: She tucks in the last speaker so tightly that they lose their toes. The harvest dies, and she carries on.
        after: Nobody has told the laundry. At <at hub>, a mangle of black ice [threat 4] is drawing in sheets, with nine fever patients still under them. Jam it, or haul them clear.
      pieces:
        rime:
          who: Mrs Rime
          at: far
          look: A tall woman in starched grey, with linen over her arm.
          text: She is <spot>, tucking in a goatherd.
          wants: everything put to bed
          manner: Sheets whoever is moving [harm 2 dodge], unless addressed politely. Suspects that it is August, and would die before admitting it.
          threat: {rank: 5}
          special: She stops for a round to tidy each new kind of mess.
        autumn:
          who: Autumn
          at: near
          look: A ruddy man in shirtsleeves, with unopened pots of paint.
          text: He crouches <spot>, pretending to be covered.
          wants: to have his turn
          manner: Explains the sheets, and that Mrs Rime needs an excuse. Knows of the snowdrop and the penguin. Runs from any fight.
          threat: {rank: 1}
        footmen:
          who: the footmen
          at: hub
          look: Three figures of black ice, in powdered wigs.
          text: They stand <spot>, folding linen.
          wants: a quiet house
          manner: Knock down anyone who runs or shouts. They stand aside for a haughty whisper, unless Mrs Rime is present.
          threat: {rank: 3, number: 3, armour: 1}
        nurse:
          who: Nurse Adaora
          at: deep
          look: A hollow-eyed woman with a pistol and a hot brick.
          text: She keeps watch <spot>, beside a crate that squawks.
          wants: one more night of frost
          manner: Admits changing the calendar, to kill the mosquitoes that bring fever. She shoots thieves, but trades her brick or crate for a sheet.
          threat: {rank: 2}
      uses:
      - A sheeted shape stands <spot>. It is a bull [threat 4], caught in mid-charge, and its sheet is free to take.
      - A sheet lies over a fire <spot>. Uncovered, the flames leap out as hot as ever [harm 2 dodge].
      - A sack of feathers lies <nook>, enough for three dreadful messes.
      levers:
      - at: side
        text: A snowdrop in a pot stands <nook>, in bud. In flower, it is evidence that spring has come.
        snag: Adaora’s hot brick would open it. The footmen attack anyone carrying flowers.
        rumour: Autumn left a flowerpot at <where>, for emergencies.
      - at: deep
        text: Adaora’s crate holds a penguin, come to complain that the far south has had no winter. It is evidence.
        snag: It is very rude. Only Autumn can translate, and he must be dragged along.
        rumour: A short gentleman in evening dress was dragged off to <where>.
      secrets:
      - at: hub
        text: Nine fever patients lie <spot>, under sheets. Their charts say that one more night of frost kills the mosquitoes.
        out: As Mrs Rime packs, Adaora begs for one more night of frost. That would end the fever, and kill the goatherd. Ask for it, or let her go?
        when: after
        end: If the frost stays, the fever ends, and the goatherd dies. If not, he wakes, and so do the mosquitoes.
        rumour: The nurse had her patients carried to <where>, and went on alone.
      steps:
      - text: Mrs Rime comes for fresh linen, and sends the footmen to shut the way out.
        move: {rime: hub, footmen: door}
      - text: Mrs Rime finds Autumn and tucks him in. Every leaf for a mile falls green.
        move: {rime: autumn}
      - text: The frost bites everyone [harm 2 endure]. Mrs Rime goes after Adaora, sheeting anyone on the way.
        move: {rime: nurse}
      - text: The last corner is tucked in. Nothing here wakes until April, and not much then.
      gate:
        text: A sheet is stretched across this way, and drops on whoever touches it [harm 2 dodge].
        ways: Lift it with poles, send something through first, or burn it and bring the footmen.
      wandering:
      - A warming pan full of snow [threat 2] hunts for feet.
      - Two scullery frosts [threat 1] try to wrap the party’s lantern, and then its bearer.
      - A half-sheeted boar [threat 3] blunders by, frozen behind and furious in front.
      errands:
      - goal: the true calendar
        lead: A torn-off page marked AUGUST has blown in here.
        text: The pages that Adaora tore out lie <nook>, in the nest of an ice stoat [threat 2]. Slipped back into Mrs Rime’s pocket, they make her leave without a word.
      - goal: Summer’s last hour
        lead: A little warm air leaks out, smelling of hay.
        text: Summer lies <spot>, under three sheets, with a footman [threat 3 armour 1] on guard. Uncovered, she gives the party one hot noon in a jar, which thaws a whole location.
      ends:
      - If Mrs Rime leaves with her pride, Autumn promises that whatever the party plants will fruit overnight [worth 3].
      - If she is proved wrong in public, she hunts the party every winter.
    - titles: [Frozen Words, Wait Until It Thaws, Cold Comfort for Sale]
      avoid: [abbey, bathhouse, caravanserai, glacier, glasshouse, kilns, mint]
      scale: place
      shape: heist
      opening: Grigor has towed a glacier here, so that people’s words freeze and he can sell them. Now it is slipping towards a village. He has pocketed the lookout Pemba’s shout, which says which way to run, and is holding it for the highest bidder. His bailiffs guard the stock.
      hook: A lookout runs up, waving her arms, and screams at you. Nothing comes out. She draws in the dust a glacier, a village under it, and a fat man putting her shout in his pocket. Then she draws you, picking the pocket. The ground is already trembling.
      rule: Anything said here drops as a lump of ice, and is heard when broken, in the speaker’s voice.
      rulings:
      - Speakers snap their words as they fall, so talk is normal. Anyone may pocket one instead.
      - A thrown word is a decoy. A thrown scream hurts [harm 1 endure].
      - Any order in Grigor’s voice stops his bailiffs for a round.
      tick: whenever the bailiffs are attacked
      solution:
      - Pemba mimes at <at door>. The party meets the cook, and poses as customers at <at hub>.
      - They case Grigor’s shop at <at deep>, learn his secret, and spice his dinner.
      - They switch the shout, then get Pemba out of a worm.
      showdown:
        begins: The party calls on Grigor, as customers. The shout is in his furs, and he pats it often.
        each-round: He asks one customer their name, their trade or their bid. A clumsy answer or failed theft brings a slung scream. The third gives the game away.
        won: Swap the shout for any other while he is distracted or out of his furs. Then bring it to Pemba.
        lost: He looses the avalanche’s roar, and stamps on the shout. The village must guess which way to run.
        after: The shout brings up the ice worm’s mate [threat 4], which swallows Pemba, and burrows to <at far>. Her voice is back, so follow her dropped complaints. Chillies or a hard blow make it cough her up.
      pieces:
        pemba:
          who: Pemba
          at: door
          look: A wind-burned woman with a horn, and no voice at all.
          text: She waits <spot>, pointing urgently inward.
          wants: her shout back
          manner: Mimes well. She forgot which way to run when she lost the shout.
          threat: {rank: 1}
        bailiffs:
          who: Grigor’s bailiffs
          at: hub
          look: Five men in fur hats, carrying slings.
          text: They sit <spot>, sorting a heap of insults.
          wants: to be paid by the word
          manner: Pass customers, and attack anyone who draws a weapon.
          threat: {rank: 2, number: 5, armour: 1}
          special: They sling frozen screams [harm 1 endure].
        grigor:
          who: Grigor
          at: deep
          look: A round man in furs, who rattles when he walks.
          text: He is pricing last words <spot>.
          wants: a thousand crowns for the shout
          manner: Haggles, dropping orders for anyone to pick up. Rushed, he threatens to stamp on the shout.
          threat: {rank: 3, armour: 1}
          special: He keeps one avalanche’s roar for emergencies [harm 3 endure].
        worm:
          who: the ice worm
          at: far
          look: A blue worm, as thick as a barrel, with ears.
          text: It is coiled <spot>, around a strongbox.
          wants: to be sung to
          manner: Attacks the last sound that it heard. It lies still while it hears a lullaby.
          threat: {rank: 4, armour: 1}
      uses:
      - A bucket lies <nook>, full of Grigor’s old remarks. Among them are “Let them pass” and “You’re sacked.”
      - A dragon’s sneeze stands <spot>, on a wobbly stand. Broken, it scorches all in front [harm 3 dodge].
      - A grandmother’s lullaby lies <nook>, priced in gold [worth 2].
      levers:
      - at: far
        text: The strongbox holds Grigor’s sleep talk, about burying his partner. One hint of that, and he sends the bailiffs off to check the grave.
        snag: The worm is round it, and hears every word that is broken.
        rumour: Grigor sweeps up his own pillow every morning, and carries it to <where>.
      - at: near
        text: A cook shivers <spot>, over murderous chillies. If she spices Grigor’s dinner, he hangs up his furs, pockets and all.
        snag: He eats only what a bailiff has tasted. Somebody must bribe one, or take his place.
        rumour: A cook at <where> is in disgrace for making the stock drip.
      secrets:
      - at: side
        text: A frozen echo of Pemba’s shout lies <nook>. It begins, “I was asleep.” Sleeping lookouts hang.
        out: Pemba takes the shout, and mimes a noose. It opens with “I was asleep.” Break it whole, and hang her, or chip that off, and blur the warning?
        when: after
        end: If the shout is broken whole, the village escapes and Pemba hangs. If it is chipped, one family in six runs the wrong way.
        rumour: The lookout kicked an echo out of sight at <where>.
      steps:
      - text: The bailiffs go to fetch bidders, and throw out anyone who looks poor.
        move: {bailiffs: near}
      - text: The tremors topple the stock. A thousand words go off at once [harm 1 endure], and the worm comes to <at hub> to eat them.
        move: {worm: hub}
      - text: The bailiffs seize Pemba, and hold the way out against all comers.
        move: {bailiffs: door}
      - text: The glacier breaks loose. The village runs the wrong way.
        move: {pemba: gone}
      gate:
        text: This way is paved with frozen oaths, each of which goes off underfoot [harm 1 endure].
        ways: Sweep a path, wear something soft, or set them all off as a diversion.
      wandering:
      - A thawing war cry rolls past, and its owner, a berserker [threat 3], comes after it.
      - Two word-gleaners [threat 1] try to startle the party, and collect the results.
      - A block of sermon slides down on the party [harm 2 dodge], and goes on for some time.
      errands:
      - goal: the partner’s last words
        lead: Somebody has scratched ASK ABOUT OLEG beside it.
        text: Grigor’s partner Oleg lies <spot>, frozen, with his last words on his chest. He rises [threat 3] if they are taken without a promise of justice. On hearing them, the bailiffs change sides.
      - goal: the glacier’s own opinion
        lead: A slow groaning comes from beyond it.
        text: A word the size of a cart stands <spot>, spoken by the glacier itself. It takes a bonfire to thaw, and the noise is dreadful [harm 2 endure]. It says which way the glacier means to go.
      ends:
      - If the village gets clear, it gives the party a yak, and whatever they can carry of Grigor’s stock [worth 3].
      - If Grigor escapes, he has a sackful of things that the party said, and buyers for them.
