troubles:
  strike:
    about: The goblins have downed tools.
    signs:
    - Goblin pickets toast a boot over a brazier <spot>, and offer you the tongue.
    - Tools lie <spot> exactly where the whistle found them, one in midair.
    - 'The strike fund is hidden <nook>: six pennies, a tooth and an apology.'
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
    - titles: [The Holders of Knots, Everything Comes Undone, Loose Ends]
      scale: place
      avoid: [abbey, bathhouse, caravanserai, catacombs, glacier, hedge-maze, hollow-tree, hulk, library, lighthouse, playhouse]
      shape: place
      opening: Knots hold only because tiny goblins hold them. Never thanked, they have struck here, where Ropemaster Hoekstra was hired to renew the ropes. Everything tied or stitched is coming undone. Tonight the strike goes general, with the fishing fleet at sea. They want one public thank-you from Hoekstra, who says that they do not exist.
      hook: Your bootlaces fall open, and then your pack. A goblin the size of a thumb climbs out of the strap with a placard. Get the Ropemaster to say thank you by tonight, she says, and no knot of yours will ever slip. Otherwise, the fleet’s rigging is next.
      rule: A knot, strap or stitch here works loose unless its goblin is thanked aloud, and lets go at once if insulted.
      rulings:
      - One thank-you covers all of a person’s gear.
      - An insult takes an action. A belt trips its wearer for a round, armour drops off, and a rope sheds its load.
      - Glue has no goblin, and ignores insults. Warm water loosens it.
      tick: when somebody says that goblins do not exist
      solution:
      - Hitch, at <at door>, teaches manners. The party thanks its way past falling loads, and debags the gluers.
      - They water the glue at <at side>, and may unstick the old goblin at <at far>.
      - They make Hoekstra grateful, and unpick a monstrous tangle.
      showdown:
        begins: Asked for his thanks, Hoekstra hoists himself up a tall tripod, to prove that no goblin is needed. He hangs by his prize knot, freshly glued.
        each-round: He pours hot glue on whoever spoke last. The gluers swing at anyone who climbs.
        won: Loosen the glue on his knot with warm water, unless his pot was watered already. Then insult the knot. As it slips, he screams his thanks.
        lost: He sets Hitch in a block of glue, for good. The strike goes general, with the fleet still out.
        after: Back at work, the goblins overdo it. Every loose rope ties itself into one strangling tangle [threat 4] at <at hub>, round the youngest gluer. Cut him out, or climb to the master knot on top, and insult it.
      pieces:
        foe:
          who: Ropemaster Hoekstra
          at: deep
          look: A proud man whose clothes are glued on.
          text: He stirs a glue pot <spot>.
          wants: the credit
          manner: Throws glue at anyone who mentions goblins, and would die before thanking one on the ground. He is privately afraid of falling.
          threat: {rank: 3, armour: 1}
          special: Hot glue burns, and sticks a victim fast [harm 2 dodge].
        men:
          who: the gluers
          at: hub
          look: Five apprentices with mallets, and suspiciously sound belts.
          text: They are setting glue traps <spot>.
          wants: the goblins stamped out
          manner: Attack anyone who talks to knots. They secretly thank their own belts, and fight on without trousers.
          threat: {rank: 2, number: 5}
        hitch:
          who: Convener Hitch
          at: door
          look: A thumb-sized goblin with ruined fingers.
          text: She pickets <spot>.
          wants: one thank-you
          manner: Explains the rule, and rides along. People only thank a knot, she says, when they are hanging from it.
      uses:
      - A net of barrels hangs <spot>, by one blackleg knot. An insult drops it [harm 3 dodge].
      - A mastiff [threat 3] sits <spot>, and has not yet noticed that its rope is loose.
      - A rope leads up <spot> to a bale of silk [worth 3]. Unthanked, it lets go halfway [harm 2 dodge].
      levers:
      - at: side
        text: Hoekstra’s next pot of glue simmers <spot>. Watered, it will not hold his knots against an insult.
        snag: The gluers come to stir it, and test it on anyone that they find.
        rumour: The Ropemaster’s glue is cooked at <where>.
      - at: far
        text: A very old goblin sits <spot>. She tied Hoekstra’s navel at birth. Freed, she threatens to undo it, and he dares throw no glue.
        snag: She is stuck in a glue trap, and the gluers swat her on sight.
        rumour: The oldest member of the union is at <where>.
      secrets:
      - at: near
        text: A hangman waits <spot> to consult Hoekstra, because his noose will not tie. His prisoner, an innocent woman, dies when the strike ends.
        out: Hitch calls off the strike. An innocent woman runs up, chased by a hangman whose noose now ties. Hide her and be outlawed, or let him have her?
        when: after
        end: If the woman is hidden, the party is wanted here. If not, she hangs, by a faultless knot.
        rumour: One person at <where> is praying for the strike to last.
      steps:
      - text: A slung load drops on the party [harm 2 dodge]. The gluers go after the old goblin.
        move: {men: far}
      - text: Hoekstra comes out with his glue pot to settle things. Old stitched wounds open [harm 1 endure].
        move: {foe: hub}
      - text: The gluers corner Hitch, and swing at whoever is carrying her.
        move: {men: hitch}
      - text: The strike goes general. Forty boats lose their rigging in a gale.
        move: {hitch: gone}
      gate:
        text: A rope bridge crosses a pit here. It has sixty knots, all on strike [harm 2 dodge].
        ways: Thank each in turn, make one really good speech, or lay a plank.
      wandering:
      - A knight [threat 3], naked but for his helmet, will fight whoever laughs.
      - A load of logs has shed its lashings, and is coming this way [harm 2 dodge].
      - Six flying pickets [threat 1] swarm up, and insult the party’s straps.
      errands:
      - goal: Hoekstra’s mother
        lead: A length of apron string trails in.
        text: Hoekstra’s mother sits <spot>, in a collapsing heap of nets [harm 2 dodge]. She has always left milk out for the goblins. Brought to him, she says “What do we say?”, and he says it.
      - goal: the fleet’s own goblins
        lead: A tarry little banner hangs at the way in.
        text: The rigging branch meets <spot>, besieged by a cat [threat 2]. Rescued, they vote to work until the fleet is home, whatever happens.
      ends:
      - If he says it, the party’s knots never slip again, and the fishermen send a barrel of silver [worth 3].
      - If not, the world goes over to buttons, after a bad year.
    - titles: [Count Us Out, Twelve Below, The Knocking Shift]
      scale: place
      avoid: [glacier, hedge-maze, hollow-tree, hulk, sea-caves]
      shape: heist
      opening: Goblins hired to repair this place went on strike when their scaffolding fell. Twelve are still knocking under the fall. Sjoberg, the company’s agent, has locked up the lifting jack until the rest go back to work. Her riflemen shoot anyone who touches it.
      hook: You hear knocking from under fallen timber, in threes. A goblin with bleeding hands says that it is her son. The company has the only jack that could lift the fall, and is using it to bargain. Steal it, and no goblin will ever harm you.
      rule: The pickets hear any knock, anywhere, and obey their code. One means Come, two mean Hide, and three mean Lift.
      rulings:
      - At Hide, they whisk the knocker out of sight for a round.
      - They lift whatever the knocker points at. A lifted person loses a round.
      - They cannot lift the fall, and would hang for touching the jack.
      - The party’s knocks also bring two riflemen, who look round and go back.
      tick: when Sjoberg blows her whistle
      solution:
      - The party sees the fall, learns the code from Skrit, and meets Sjoberg.
      - They get her key, and wet the riflemen’s powder.
      - They spirit the jack away, free twelve goblins, and put back a thirteenth thing.
      showdown:
        begins: The theft begins once the riflemen are lured off the jack. Its padlock needs the key, or a noisy file. It clanks when carried.
        each-round: Each noise or thin excuse brings one rifleman to look. Unless he is fooled or silenced, he shouts, and they all fire [harm 3 dodge].
        won: Get the jack to the fall, at <at door>, and nobody will fire on the rescue.
        lost: Sjoberg has the jack smashed. Digging by hand saves only five of the twelve.
        after: All twelve are out, and the knocking has not stopped. A blind, hammer-headed burrower [threat 4] follows them, and blunders to <at hub>. It charges at any knock. Knock from under the fall, scramble clear, and release the jack.
      pieces:
        skrit:
          who: Skrit’s pickets
          at: near
          look: Fifteen small, dusty goblins round a brazier.
          text: Ganger Skrit paces <spot>.
          wants: their twelve back
          manner: Teach the code, and answer it. They will not fight.
          threat: {rank: 1, number: 15}
        rifles:
          who: the riflemen
          at: deep
          look: Five bored men with long guns, sitting on an iron machine.
          text: They guard the padlocked jack <spot>.
          wants: nobody near the jack
          manner: Challenge once, and shoot. They would get off the jack for a fire, a fight or a forged order.
          threat: {rank: 2, number: 5, armour: 1}
          special: One volley [harm 3 dodge], then rifle butts.
        agent:
          who: Agent Sjoberg
          at: hub
          look: A tidy woman with a padlock key round her neck.
          text: She does sums <spot>.
          wants: work resumed by morning
          manner: Offers money [worth 2] to break the strike. Pleas bore her. She would lend the key at once to save a human.
          threat: {rank: 2}
          special: Her whistle brings the riflemen.
      things:
      - at: door
        text: The fall is <spot>, a hill of knocking beams. Without the jack, digging brings down more [harm 2 dodge].
        rumour: The knocking is loudest at <where>.
      uses:
      - An iron pipe runs <spot>. Knocks on it seem to come from the next location.
      - A handcart stands <spot>, under a tottering stack of bricks [harm 2 dodge]. It would carry the jack, which otherwise takes four.
      - The company’s troll [threat 4] sleeps <spot>, on the pay chest [worth 3]. Fifteen goblins could lift him without waking him.
      levers:
      - at: side
        text: A human surveyor’s hat lies <nook>. If Sjoberg found it at the fall, she would think him buried, and hand over her key.
        snag: The surveyor is alive, drunk, and wandering towards her.
        rumour: The surveyor went for a drink, and left something at <where>.
      - at: far
        text: The riflemen’s powder is stored <nook>. Once it is wetted, they have only their rifle butts.
        snag: A sentry [threat 2] checks it, and will flog a goblin for any damage.
        rumour: Nobody may smoke at <where>.
      secrets:
      - at: side
        text: Skrit’s saw is hidden <nook>, clogged with sawdust. She weakened the scaffold to force a strike. Nobody was meant to be under it.
        out: The last goblin out hands the party a sawn prop, with Skrit’s mark on it. She only meant to force a strike. Show it to the company, or lose it?
        when: after
        end: If the prop is shown, Skrit hangs and the strike is lost. If not, the twelve still know.
        rumour: A timberman was sick at <where>, after finding something.
      steps:
      - text: Sjoberg goes to read the pickets an ultimatum. The knocking slows.
        move: {agent: skrit}
      - text: The pickets dig at the fall by hand, and bring more down on everyone there [harm 2 dodge].
        move: {skrit: door}
      - text: Sjoberg calls out the riflemen to drive everyone from the fall, leaving the jack padlocked. They fire on anyone there.
        move: {rifles: door, agent: door}
      - text: The pickets listen for a long time, and then take off their caps.
      gate:
        text: A fallen girder blocks this way, and weighs a ton.
        ways: Knock three times for goblins, use the jack, or crawl under as it settles [harm 2 dodge].
      wandering:
      - Two strikebreakers [threat 2] with pick handles ask whose side the party is on.
      - The company’s dog [threat 2] follows the sound of the last knock.
      - More scaffolding comes down [harm 2 dodge], after a long creak.
      errands:
      - goal: an air shaft
        lead: A thread of dusty air blows out of the way in.
        text: A crack opens <spot>, and leads to the buried. It is choked with bad air [harm 2 endure]. Clearing it lets them breathe, and sets the clock back one step.
      - goal: the inspector’s report
        lead: Torn official paper litters the way in.
        text: A report lies <spot>, in a safe with a spring gun [harm 2 dodge]. It condemned the scaffold a month ago, and Sjoberg signed it. She would trade her key for it.
      ends:
      - If the twelve come out, goblins everywhere know the party’s knock. They bring a present [worth 3], and do not say where from.
      - If not, the knocking follows Sjoberg home, and sometimes the party.
    - titles: [Taking Yes for an Answer, The Glorious Struggle, No Surrender Accepted]
      scale: place
      avoid: [abbey, caravanserai, catacombs, fortress, hedge-maze, hollow-tree, hulk, hunting-lodge, lighthouse, observatory, sea-caves]
      shape: escort
      opening: The goblins who work here won their strike a month ago. Comrade Gristle, who has never been so happy, has not told them, and tonight they burn the town bank. His stewards tar anyone who brings good news. Their employer, Mrs Fashola, has come to surrender in person.
      hook: A lady covered in tar and feathers asks whether you are busy. She has been trying to give in to her workers for a month. Get her to their mass meeting, and keep her on her feet for one speech, and you may have a directorship.
      rule: Anyone who shouts “Point of order” makes one group of goblins stop to vote, and any motion with a militant word in it passes.
      rulings:
      - “That we boycott this fight” lets the party walk on. “That we occupy somewhere” sends them there.
      - A motion to settle, or to hear a boss, gets its mover pelted [harm 1 dodge].
      - No motion passes twice. If Gristle is present, it is repealed a round later.
      tick: when a motion fails
      solution:
      - The party meets Mrs Fashola at <at door>, and scouts ahead, trying out motions.
      - They study the rulebook at <at far>, and court the delegate at <at side>.
      - They rush her to the meeting, name a leader, and stop a burning keg.
      showdown:
        begins: As Mrs Fashola leaves <at door>, she apologises to a picket, and the cry of “Boss!” goes up. The meeting is at <at deep>.
        each-round: 'The stewards follow, lobbing tar from out of earshot. Each room adds the next trouble: linked arms, flying bricks [harm 1 dodge], then a sit-down on top of her.'
        won: Get Gristle off his barrel, by force or by a motion, and her onto it. She need only say “I give in”.
        lost: With nobody left to shield her, she is tarred once too often, and dies unheard. The meeting marches on the bank.
        after: Nobody has told the advance guard. Four sappers [threat 2] are rolling a lit keg [harm 3 dodge] from <at hub> to <at door>, bound for the bank. They have plugged their ears against good news. Overtake it, and drown it.
      pieces:
        boss:
          who: Mrs Fashola
          at: door
          look: A tarred and feathered lady with a white flag.
          text: She droops <spot>.
          wants: to give in
          manner: Explains points of order, and hides until sent for. She apologises to every goblin, which gives her away.
        stewards:
          who: the stewards
          at: hub
          look: Six large goblins with armbands and a steaming bucket.
          text: They check union cards <spot>.
          wants: spies
          manner: Throw tar at bosses and anyone cheerful, once, before they will stop to vote. They call good news a forgery.
          threat: {rank: 2, number: 6}
          special: Hot tar blinds [harm 2 dodge].
        gristle:
          who: Comrade Gristle
          at: deep
          look: A radiant goblin on a barrel, before two hundred more with torches.
          text: He is in the third hour of a speech <spot>.
          wants: the struggle to go on
          manner: Shouts down all newcomers. By custom, whoever stands on his barrel must be heard.
          threat: {rank: 3}
          special: At his word the meeting throws things [harm 2 dodge].
      uses:
      - Three blank union cards lie <nook>. They get anyone unfeathered past the stewards.
      - The branch’s troll [threat 4] guards the strike fund [worth 3] <spot>. He is a member, and bound by votes.
      - A catapult stands <spot>, loaded with burning pitch [harm 3 dodge]. Its crew fire at whatever is voted for.
      levers:
      - at: far
        text: The union rulebook is chained up <spot>. Under rule ninety, anyone may send the stewards to tea, so that they miss two rooms of the chase.
        snag: The librarian [threat 3] fights any reader who has no union card.
        rumour: Gristle has had the rules put away at <where>, for safety.
      - at: side
        text: A delegate from the royal sewers waits <spot>. Befriended, she shows a drain that takes Mrs Fashola past any one room’s trouble.
        snag: Her hungry crocodile [threat 3] lives in it, and is not a member.
        rumour: A visitor from another branch has been kept waiting at <where>, downwind.
      secrets:
      - at: near
        text: Gristle’s wife sits <spot>. The law hangs whoever led a strike, once it is over. Mrs Fashola knows this, and he does not.
        out: The settlement has a blank for the strike’s leader, whom the law will hang. Gristle’s wife holds out the pen. Write his name, or one of the party’s?
        when: after
        end: If named, Gristle hangs, and enjoys the speech. Anyone else must flee the county.
        rumour: One goblin at <where> is knitting something black.
      steps:
      - text: The stewards sweep outward for spies, and throw hot tar before anyone can call for a vote.
        move: {stewards: near}
      - text: Gristle hands out torches. The stewards go to fetch more tar, and roll a barrel of it at the party [harm 2 dodge].
        move: {stewards: far}
      - text: The stewards seize Mrs Fashola, and begin a long debate on whether to light her.
        move: {stewards: boss}
      - text: The bank burns, with all their back pay in it.
        move: {gristle: gone, stewards: gone}
      gate:
        text: A picket line of thirty goblins [threat 1] crosses this way, behind sharpened placards.
        ways: Move that the line be somewhere more militant, show cards, or join it and shuffle along.
      wandering:
      - Four flying pickets [threat 2] arrive by catapult.
      - A splinter group [threat 1] denounces the party, with bricks.
      - A barrel of hot tar rolls by, unattended [harm 2 dodge].
      errands:
      - goal: the signed settlement
        lead: A scrap of red ribbon is caught at the way in.
        text: Last month’s settlement is buried <spot>, under a mantrap [harm 2 dodge]. It has Gristle’s own signature. Shown it, the stewards change sides.
      - goal: the minutes secretary
        lead: An inky trail leads in.
        text: The minutes secretary is locked up <spot>, with a guard [threat 3], for being accurate. Freed, she puts Mrs Fashola on the agenda, and only the stewards will hinder her.
      ends:
      - If the surrender is heard, the goblins get their rise, and feel rather flat. The directorship pays yearly [worth 3].
      - If the bank burns, the party’s savings were in it.
