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
      shape: escort
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, hedge-maze, kilns, mountain-pass]
      opening: Eberhard’s daughter Yukiko is made of snow, and he cannot bear her to melt. He has chained Winter here in midsummer, and frost is creeping towards the harvest. Yukiko wants to leave for the high peaks, so that he will let Winter go. Farmers are coming to settle it with torches.
      hook: A snowball hits you in the ear, in July. There is a note inside. “Father has chained up Winter to keep me from melting, and the barley is dying. A sledge is coming to take me to the mountains. Please get me to it. He will not be reasonable.”
      rule: Whatever Yukiko breathes on freezes hard, be it water, a rope, a trap or a man’s boots. Each breath melts a little of her.
      rulings:
      - Ice holds for a turn. After five breaths she is small enough to carry, and must stop.
      tick: if Yukiko is burned
      solution:
      - The party meets Dagny’s sledge at <at door>, and trudges in through midsummer snow.
      - They take Yukiko from her father at <at deep>, by argument or elopement.
      - They bring her back through an ambush of torches, a little smaller at every breath.
      showdown:
        begins: On Yukiko’s way out, the farmers spring up with torches, unless Winter is free. Then it is the bear that blocks her way.
        each-round: Two farmers throw pitch at whoever shields her, and the rest swing scythes; or the bear mauls. Eberhard lashes from behind, unless convinced.
        won: Put three obstacles between her and the pursuit, and she reaches the sledge. Each breath of hers makes one. A convinced Eberhard is another.
        lost: She is driven back to <at deep>, half her size, with one breath left.
      pieces:
        yukiko:
          who: Yukiko
          at: deep
          look: A small white girl with slate eyes and a red scarf.
          text: She sits <spot>, with her bag packed.
          wants: to go, without hurting her father
          manner: Goes gladly with the party, and breathes on whatever they ask. A second burn would kill her.
        eberhard:
          who: Eberhard
          at: deep
          look: A big man with black fingers, and ice in his beard.
          text: He stands over her, holding a whip of icicles.
          wants: to keep his daughter
          manner: Attacks anyone who leads Yukiko away, and pursues. Gives up once he believes that she can survive a thaw.
          threat: {rank: 3, armour: 1}
          special: His whip freezes a limb [harm 2 endure].
        farmers:
          who: the farmers
          at: hub
          look: Six frostbitten people with scythes, and torches of pitch.
          text: They stamp about <spot>, working up their courage.
          wants: the snow girl melted
          manner: Let the party in, but attack anyone who brings Yukiko out. They go home if Winter is free.
          threat: {rank: 2, number: 6}
          special: One throws burning pitch [harm 2 dodge].
        winter:
          who: Winter
          at: far
          look: A starved white bear, as tall as a hayrick.
          text: It is chained <spot>, blowing sleet.
          wants: to go north and sleep
          manner: Mauls whatever comes within reach, unless fed first. Unchained, it rampages to the way out, and the thaw begins.
          threat: {rank: 4, armour: 1}
          special: Its roar puts out every flame nearby.
      things:
      - at: door
        text: Dagny, a mountain guide, waits <spot> with a sledge packed in ice. Yukiko is safe on it. Dagny will not leave her dogs.
      uses:
      - A butt of water stands <spot>, steaming over a brazier. Spilled and frozen, it makes a slide that nobody can cross upright.
      - A frozen wolf [threat 3] crouches <spot>, over a frozen side of bacon. Any torch thaws both.
      - Wet blankets lie <nook>. Frozen, they make shields, or a sledge.
      levers:
      - at: side
        text: A jar is hidden <nook>. It holds Yukiko’s fingertip, which melted last spring and came back as frost. It would convince Eberhard.
        snag: Her living brother Pauli [threat 2] sits on it, sick of being second. Shame him, rob him, or promise him a hearing.
        rumour: The son that nobody mentions is sulking at <where>, with a jar.
      - at: far
        text: Winter’s chain has one thin link. A sledgehammer lies <nook>, and three blows would part it.
        snag: The link is within the bear’s reach. Once it parts, Yukiko starts to drip, and must go straight to the sledge.
        rumour: Something at <where> has been howling since midsummer, and rattling iron.
      secrets:
      - at: near
        text: An ice carver’s diary lies <nook>. Snow children cannot live on the peaks and stay themselves. In a year they forget everyone.
        out: At the sledge, Dagny says that Yukiko will forget her father within a year. Yukiko asks the party whether she should go, or stay and melt, remembering.
        end: If Yukiko stays and melts, she returns each first frost, for one day. If she goes, Eberhard meets a stranger on the mountain.
        rumour: The woman who carved the child left her diary at <where>.
      steps:
      - text: The farmers go to kill Winter. It kills one, and the rest blame the party.
        move: {farmers: far}
      - text: Eberhard comes to check the chain, lashing everyone that he meets. The farmers scatter, and block the way out.
        move: {eberhard: far, farmers: door}
      - text: Frost burns everyone who is not near a fire [harm 1 endure]. The farmers charge in to find Yukiko.
        move: {farmers: yukiko}
      - text: The farmers melt Yukiko. Eberhard throws away the key, and it is winter here for good.
        move: {yukiko: gone}
      gate:
        text: Icicles as long as lances hang across this way, and fall at any sound [harm 3 dodge].
        ways: Tiptoe, bring them down from afar, or have Yukiko freeze them in place.
      wandering:
      - Three snowmen [threat 2], Eberhard’s earlier attempts, try to adopt the smallest of the party.
      - A starving reaper [threat 2] swings at anyone who is wearing white.
      - A flock of frozen swallows comes down like slates [harm 1 dodge].
      errands:
      - goal: a cloak of glacier moss
        lead: The ice carver’s footprints go in, and do not come out.
        text: The ice carver lies <spot>, under a frost spider [threat 3]. Her cloak of glacier moss would keep Yukiko safe from any torch or thaw for a day.
      - goal: the key to Winter’s chain
        lead: Eberhard threw something in here, and walked away quickly.
        text: The key lies <nook>, so cold that it takes the skin off [harm 2 endure]. Winter knows it by sight, and lies down meekly for whoever carries it.
      ends:
      - If Winter goes north, half the barley is saved. Yukiko leaves the party her scarf [worth 3], whose wearer never feels cold.
      - If the frost holds, three villages starve, and remember who had the note.
    - titles: [Dust Sheets, Putting the Year to Bed, Winter’s Housekeeper]
      shape: hunter
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, kilns, mountain-pass]
      opening: Mrs Rime, Winter’s housekeeper, has come here in August to put the year to bed. Whatever she covers with a sheet freezes, and she has begun on the people. She cannot be hurt, but is proud, and would leave at once if given an excuse. A nurse altered her calendar on purpose.
      hook: You lay down to sleep on a warm August night, and wake under a white sheet, with no feeling in your legs. Someone has tucked you in. You fight free, but the sheets now stretch for miles on every side. Their maker’s footprints lead in here.
      rule: Anything wholly covered by one of Mrs Rime’s sheets is frozen still, and she takes it as done. The party has one sheet.
      rulings:
      - Uncovered within a turn, a person is unharmed. After that it hurts [harm 2 endure].
      tick: if anyone strikes Mrs Rime
      solution:
      - The party plays dead under its sheet, and creeps from Mrs Rime’s path.
      - They study her pride with Autumn, at <at near>, and find her a reason to be elsewhere.
      - They make a dreadful mess to hold her, and break the news politely.
      showdown:
        begins: When the party addresses Mrs Rime, she says that she will listen once everything is tidy. Her footmen step forward.
        each-round: She sheets one moving person. The footmen knock down whoever speaks above a whisper. Each fresh mess that the party makes spares them one sheet.
        won: She listens when only one person is left uncovered. That one must present the snowdrop or the penguin, without suggesting any mistake.
        lost: She sheets the speaker too, and moves on. Autumn pulls them all out late [harm 2 endure], and the excuse needs rewording.
      pieces:
        rime:
          who: Mrs Rime
          at: far
          look: A tall woman in starched grey, with linen over her arm.
          text: She is <spot>, tucking in a goatherd.
          wants: everything put to bed
          manner: Throws a sheet over whoever is moving [harm 2 dodge]. Denies any mistake. Leaves on seeing a snowdrop in flower, or hearing of work elsewhere.
          threat: {rank: 5}
          special: She cannot pass anything untidy without spending a turn on it.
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
          manner: Knock down anyone who runs or shouts, and hold them for Mrs Rime. They obey any order that is given in a haughty whisper.
          threat: {rank: 3, number: 3, armour: 1}
          special: Fire does them double harm.
        nurse:
          who: Nurse Adaora
          at: deep
          look: A hollow-eyed woman with a pistol and a hot brick.
          text: She keeps watch <spot>, beside a crate that squawks.
          wants: two more days of frost
          manner: Admits changing the calendar, to kill the mosquitoes that bring fever. Shoots anyone who touches the crate, unless they promise to wait.
          threat: {rank: 2}
      uses:
      - A sheeted shape stands <spot>. It is a bull [threat 4], caught in mid-charge, and its sheet is free to take.
      - A sheet lies over a fire <spot>. Uncovered, the flames leap out as hot as ever [harm 2 dodge].
      - A sack of feathers lies <nook>. Scattered, they would keep a housekeeper busy for three turns.
      levers:
      - at: side
        text: A snowdrop in a pot stands <nook>, in bud. A turn of real warmth opens it.
        snag: Any fire brings the footmen at a run. Body heat serves too, if somebody strips off and suffers [harm 2 endure].
        rumour: Autumn left a flowerpot at <where>, for emergencies.
      - at: deep
        text: The crate holds a penguin, come to complain that the far south has had no winter. Mrs Rime would go at once.
        snag: It must be carried to her, biting, and it is very rude. Somebody has to translate with tact.
        rumour: A short gentleman in evening dress was dragged off to <where>.
      secrets:
      - at: hub
        text: Nine fever patients lie <spot>, under sheets. Their charts say that the mosquitoes die at the clock’s third step.
        out: As the party nears Mrs Rime with an excuse, Adaora begs them to wait for the third step. That ends the fever, but the goatherd will not survive it.
        end: If the frost lasts to the third step, the fever ends, and those already sheeted die. If not, they wake, and so do the mosquitoes.
        rumour: The nurse had her patients carried to <where>, and went on alone.
      steps:
      - text: Mrs Rime comes for fresh linen, and sends the footmen to shut the way out.
        move: {rime: hub, footmen: door}
      - text: She finds Autumn and tucks him in. Every leaf for a mile falls green.
        move: {rime: autumn}
      - text: The frost bites everyone [harm 2 endure]. Mrs Rime goes in search of the party, beginning with the nurse.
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
      - If anyone tells her that she was wrong, she goes, and never misses them in any winter after.
    - titles: [Frozen Words, Wait Until It Thaws, Cold Comfort for Sale]
      shape: heist
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, glasshouse, kilns, mountain-pass]
      opening: Grigor freezes people’s words, and sells them here. The glacier that he parked nearby is slipping, and he has pocketed the lookout’s warning shout, the only word of which way to run. He is holding it back for the highest bidder. His bailiffs guard the stock.
      hook: A lookout runs up, waving her arms, and screams at you. Nothing comes out. She draws in the dust a glacier, a village under it, and a fat man putting her shout in his pocket. Then she draws you, picking the pocket. The ground is already trembling.
      rule: Anything said here falls from the lips as a lump of ice. When it is broken or warmed, it is heard, in the speaker’s voice.
      rulings:
      - To converse, hold your words in a warm hand. A scream, thrown, stuns [harm 1 endure].
      tick: whenever a scream is broken
      solution:
      - The party cases Grigor’s shop, and collects his dropped sentences to use on the bailiffs at <at hub>.
      - They blackmail him, or spice his dinner, or pick his pocket at <at deep>.
      - They run for the entrance with a shout that must not be dropped.
      showdown:
        begins: As soon as the shout leaves his pocket, Grigor regrets it. He hurls “Stop, thief!” towards his bailiffs.
        each-round: The bailiffs sling screams at the carrier, who drops the shout if hit. Grigor follows, fumbling for the avalanche.
        won: Get it to Pemba, one path a round. A friend may catch it. An order in Grigor’s voice stops the slings for a round.
        lost: The shout goes off too soon, and only the party hears it. Somebody must outrun the glacier to the village [harm 2 endure].
      pieces:
        pemba:
          who: Pemba
          at: door
          look: A wind-burned woman with a horn, and no voice at all.
          text: She waits <spot>, pointing urgently inward.
          wants: her shout back
          manner: Mimes well, and fights badly. She has lost the warning itself along with the shout, so cannot draw it.
          threat: {rank: 1}
        bailiffs:
          who: Grigor’s bailiffs
          at: hub
          look: Five men in earmuffs, carrying slings.
          text: They sit <spot>, sorting a heap of insults.
          wants: to be paid by the word
          manner: Search all comers, and attack anyone armed. They obey any order in Grigor’s voice.
          threat: {rank: 2, number: 5, armour: 1}
          special: They sling frozen screams [harm 1 endure].
        grigor:
          who: Grigor
          at: deep
          look: A round man in furs, who rattles when he walks.
          text: He is pricing last words <spot>.
          wants: a thousand crowns for the shout
          manner: Haggles, then throws things. Every sentence that he speaks can be picked up. Trades the shout for his own confession.
          threat: {rank: 3, armour: 1}
          special: He keeps one avalanche’s roar for emergencies [harm 3 endure].
        worm:
          who: the ice worm
          at: far
          look: A blue worm, as thick as a barrel, with ears.
          text: It is coiled <spot>, around a strongbox.
          wants: to be sung to
          manner: Attacks the last sound that it heard. A lullaby puts it to sleep for a turn.
          threat: {rank: 4, armour: 1}
      uses:
      - A bucket lies <nook>, full of Grigor’s old remarks. Among them are “Let them pass” and “You’re sacked.”
      - A dragon’s sneeze stands <spot>, on a wobbly stand. Broken, it scorches all in front [harm 3 dodge].
      - A grandmother’s lullaby lies <nook>, priced in gold [worth 2]. Thawed, it makes all listeners drowsy.
      levers:
      - at: far
        text: The strongbox holds what Grigor mutters in his sleep, including where he buried his partner.
        snag: The worm is round it, and the lock takes a turn. One dropped word wakes the beast.
        rumour: Grigor sweeps up his own pillow every morning, and carries it to <where>.
      - at: near
        text: A cook shivers <spot>, over a pot of murderous chillies. One spoonful, and Grigor’s breath would thaw all that is in his pockets.
        snag: He eats only what a bailiff has tasted. His pockets also hold the avalanche, so stand well back.
        rumour: A cook at <where> has been sacked for making the stock drip.
      secrets:
      - at: side
        text: A chip of Pemba’s shout lies <nook>. It says, “I was asleep.” The whole shout says so too, and sleeping lookouts hang.
        out: When the party has the shout, Pemba shows them her neck and mimes a rope. It opens with her confession. Chipping that off may lose the direction as well.
        end: If the shout is broken whole, the village escapes and Pemba hangs. If it is chipped, one family in six runs the wrong way.
        rumour: Part of the lookout’s shout broke off at <where>, and she was glad.
      steps:
      - text: Grigor brings the shout to his bailiffs, and sends them to fetch bidders and throw out everyone else.
        move: {grigor: hub, bailiffs: near}
      - text: The tremors topple the stock. A thousand words go off at once [harm 1 endure], and the worm comes to eat them.
        move: {worm: hub, grigor: deep}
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
