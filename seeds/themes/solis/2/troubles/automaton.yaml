troubles:
  automaton:
    about: A machine does exactly what it was told.
    signs:
    - A brass footman has run down <spot>, halfway through a bow.
    - Spare faces are stacked <nook>, all wearing the same helpful expression.
    - A doorstep, set down <spot>, has been polished until it is lethally slippery.
    - A winding key lies <nook>, worn thin by fingers harder than yours.
    - Tea is laid <spot>, on top of hundreds of earlier teas.
    - Punched cards wait <nook>, labelled Dust, Carve, Curtsy and Restrain.
    - Identical footprints have worn two rows of holes in a mat <spot>.
    - Stowed <nook> is a tin hand, which buttons anything brought near it.
    - A clockwork boot-boy waits <spot>, and does not check whether boots are occupied.
    - "Someone has hidden a drawing <nook>: a sunrise, done entirely with a ruler."
    - Oil has pooled <spot>, and a dotted line of it limps away.
    - The maker’s guarantee is tucked <nook>. It excludes fire, damp and opinions.
    - Dismantled maids sit in a row <spot>, their eyes following you hopefully.
    - A mainspring is coiled <nook>, tied with fraying string and fit to burst.
    - Ring the handbell <spot>, and something far away starts walking towards you.
    - A little mechanical finch, left <nook>, repeats the last order it overheard.
    spread:
    - Clockwork servants came here to dust until the trouble with <foe>, and they filed away whatever visitors put down.
    - Worn-out automata used to walk here when their time came. According to <want>, the scrap man never searched for what they dropped.
    - The maker had a workshop here, and cleared it carelessly, years before the difficulty with <foe>.
    - Small screws lie scattered all the way from <want> to this place, as though something shook itself apart getting here.
    - Spare parts meant for <foe> were delivered here by mistake. They forced their crates from within, and went off in several directions.
    - Clockwork servants began sorting this place by size, starting with the mice, but were called away to deal with <want>.
    wandering:
    - A headless butler offers you an empty tray, and waits until you take something.
    - Slowing badly, a tin scullion points at the key in its own back.
    - A mechanical valet pursues you with a lathered brush and an open razor.
    - Two brass porters carry one trunk back and forth, each undoing the other’s errand.
    plots:
    - titles: [Nanny Knows Best, Until Mother Comes Home, Past Bedtime]
      avoid: [caravanserai, glacier, mint]
      scale: place
      shape: heist
      opening: On an outing here, a clockwork Nanny was told to mind Master Lucien until his mother came back. Fifty years on she still does, with tin soldiers on guard. Tonight she means to fetch him playmates. He wants to be stolen. His mother is close by, and has never dared face him.
      hook: A paper dart hits you on the ear. It is written in crayon. “I am fifty-six. Nanny will not let me out. Please kidnap me, and you may have the family fortune. The clockwork goes quiet round anybody asleep, so practise snoring. Do not let her see you are up.”
      rule: Clockwork that sees somebody asleep goes on tiptoe, and will not strike, run or raise an alarm.
      rulings:
      - Shamming works, if the sleeper is limp and silent. They may be carried.
      - Tiptoeing clockwork follows, and tickles. A shammer may giggle [harm 0 resist].
      - A giggle or a blow ends the hush. Even on tiptoe, Nanny keeps hold of Lucien’s reins.
      tick: whenever the party makes a loud noise
      solution:
      - The party meets an old lady at <at door>, and carries a sleeper past the soldiers at <at hub>.
      - Lucien, at <at deep>, sends them for his mother’s veil and the doctor.
      - They leave Nanny a substitute, smuggle him out, then chase the fortune.
      showdown:
        begins: While Nanny looks away, Lucien’s reins must be buckled onto a substitute. A shamming friend will do, or a heavy dummy.
        each-round: Lucien moves one location, and must be hidden from any soldiers. Nanny tickles the substitute. A giggle exposes it, as does a dummy’s second round, and she gives chase.
        won: Get Lucien out by <at door>. With nobody to mind, Nanny runs down.
        lost: If Nanny catches him, she rivets the reins on. Whoever she swaddled stays in her nursery for life.
        after: With Nanny stopped there is no bedtime, so sleepers no longer help. The fortune is inside Lucien’s piggy bank [threat 4 armour 1], an iron sow that now gallops between <at hub> and <at deep>. Trip it, and break it open.
      pieces:
        soldiers:
          who: the tin soldiers
          at: hub
          look: Six life-size toy grenadiers, with red cheeks and real bayonets.
          text: They drill <spot>, tiptoeing whenever they pass a sleeping cat.
          wants: nobody out of bed
          manner: They beat a loud drum, and charge anyone awake. They cannot rise if knocked flat. The cat wakes and leaves as the party arrives.
          threat: {rank: 2, number: 6, armour: 2}
        foe:
          who: Nanny
          at: deep
          look: Eight feet of starched apron, under a cracked porcelain smile.
          text: She rocks <spot>, knitting mittens with no thumbs.
          wants: everyone safely tucked in
          manner: Keeps Lucien on reins, and swaddles whoever argues or touches him. Defers to doctors. Knows his mother only by her veil, and otherwise says, “No fibs.”
          threat: {rank: 5, armour: 2}
          special: She swaddles so tightly that breathing stops [harm 3 endure].
        want:
          who: Master Lucien
          at: deep
          look: A bald, anxious man in a sailor suit.
          text: He is being made to finish his rice pudding.
          wants: to stay up late, once
          manner: Whispers where the veil and the doctor are. Cannot run, and giggles when he shams sleep. Has never said no to Nanny.
        mother:
          who: Madame Ruxandra
          at: door
          look: A very old lady in travelling clothes, listening.
          text: She sits <spot>, with a wrapped toy on her knees.
          wants: Lucien free, and never told
          manner: His mother, who left for an hour and liked it. Claims to be a neighbour, and weeps if challenged. Knows about the veil. Will go no further in.
      uses:
      - A bottle of soothing syrup lies <nook>. It holds two doses, each bringing a turn of real, unticklable sleep.
      - A great wicker pram stands <spot>. It holds one adult lying down, and squeaks until it is oiled.
      - A scythe-armed clockwork mower [threat 4] idles <spot>, beside a snoring tramp. He is a light sleeper, and owns a purse [worth 2].
      levers:
      - at: side
        text: The mother’s old veil and scent are stowed <nook>. Nanny will turn her back while their wearer kisses Lucien good night.
        snag: Nanny asks for his pet name, and attacks if it is wrong. Ruxandra remembers that it is Button.
        rumour: A carrier brought one piece of luggage to <where>, long ago, without its lady.
      - at: far
        text: The family doctor lies <spot>, swaddled and very old. Freed, he prescribes an early night, and Nanny sends the soldiers to their box.
        snag: A clockwork bulldog [threat 3 armour 1] sits on him. It lets only sleepers near.
        rumour: The family doctor called at <where> once, and was told that he looked tired.
      secrets:
      - at: near
        text: Fifty birthday presents are piled <spot>, all for a boy of six. Each label says “From Mother, delayed”. The newest is dated last week.
        out: Lucien asks whether his mother died trying to reach him. Behind him, Ruxandra nods at the party, pleading. She has one winter left. Do they lie, or introduce her?
        when: after
        end: If Lucien is told, he rages for a month, then nurses her to the end. If not, he is happy, and she dies a neighbour.
        rumour: Every year a lady leaves something at <where>, listens a while, and goes away.
      steps:
      - text: A music box plays, and a voice calls, “Bedtime.” The tin soldiers march off to set out cots, one for each of the party.
        move: {soldiers: near}
      - text: Nanny leads Lucien off to be washed, if she still has him. She begins calling the party by name.
        move: {foe: side, want: side}
      - text: The tin soldiers hunt down the party, to put them to bed at bayonet point. Then they stand guard at the entrance.
        move: {soldiers: door}
      - text: Nanny straps Lucien into bed for good, and sets out after playmates, with a large laundry basket.
        move: {want: deep, foe: gone}
      gate:
        text: A nursery gate bars this way, ten feet high. Its clockwork latch bites fingers [harm 2 dodge] and rings.
        ways: Lay a sleeper beside it, jam the latch with something sticky, or climb over in silence.
      wandering:
      - A rocking horse with iron teeth [threat 3] gallops at whoever is tallest.
      - Two clockwork nurserymaids [threat 2 armour 1] grab the dirtiest of the party, for a boiling bath.
      - A missing tax collector crawls past in mittens. He has shammed sleep for two years, and gives lessons.
      errands:
      - goal: Nanny’s letter of engagement
        lead: A brass plate beside it reads “Domestic Agency, Deliveries”.
        text: A clockwork secretary [threat 3 armour 1] guards a file <spot>, and staples trespassers. It holds Nanny’s contract, which grants her one evening off in fifty years. Shown it, she stands still for three turns.
      - goal: Lucien’s confiscated bear
        lead: A trail of sawdust leads in, and one glass eye.
        text: A toy bear is shut in a jack-in-the-box <spot>, whose jack swings a mallet [harm 2 dodge]. It is as big as Lucien, and snores, so it makes a perfect substitute.
      ends:
      - If Lucien gets out, he hands over what is left of the fortune [worth 4], and is sick on his first beer.
      - If he stays, eleven stolen children are tucked in beside him. They will be very well looked after.
    - titles: [A Fault in the Works, The Man Inside, Due for Servicing]
      shape: hunter
      opening: For twelve years Kazimierz has lived among clockwork servants, dressed in brass and passing as one. When they noticed him wheezing, he fled here. They have followed with the Repairer, which takes all living things for faulty machines. It means to open him, and will follow his cough wherever he runs.
      hook: A cabinet on eight legs overtakes you, following a distant cough. It listens to your chests, rivets a label to each of you, and goes in here. The label reads, “Leaks. To be opened next, after the footman.” You had better find this footman, and get it called off.
      rule: The Repairer and its porters always attend to the worst noise in their location.
      rulings:
      - A bell or thrown pan is worse than a cough, and a cough is worse than a fight. Whispers are safe.
      - They mend a noisy object in one round, which silences it for good.
      - They mend people by attacking.
      tick: if the party lets the Repairer finish a patient
      solution:
      - Dorrit, at <at near>, explains the noises. The party tiptoes past the porters at <at hub>.
      - They find Kazimierz at <at deep>, question the old maker, and set off the clocks.
      - They ambush the Repairer, then rescue Dorrit.
      showdown:
        begins: The party picks a place for its trap, and lets Kazimierz cough. The Repairer comes, with its porters.
        each-round: The Repairer attends to the worst noise, and has arms to spare for opening the nearest person [harm 3 dodge]. The porters strap down another.
        won: Shut two noisy things in its drawers, with a successful attack each. It becomes the worst noise, and takes itself apart.
        lost: If Kazimierz is left the worst noise for two rounds, it opens him. He does not survive the improvement.
        after: Dorrit’s heart starts knocking. Two spare porters [threat 3 armour 1] hear it, and carry her to <at hub>, to take out whatever makes her love. Make a worse noise, unstrap her, and get her quietly to <at door>.
      pieces:
        maid:
          who: Dorrit
          at: near
          look: A brass parlourmaid, twisting a duster to shreds.
          text: She frets <spot>, beside a stack of clean towels.
          wants: Kazimierz not to stop
          manner: Loves Kazimierz, and has always known what he is. Explains the noises, the maker and the clocks. Helps anyone who promises him a cure, and otherwise shrieks for the porters.
          threat: {rank: 1, armour: 1}
        porters:
          who: the porters
          at: hub
          look: Four brass porters with two stretchers, and a great many straps.
          text: They wait <spot>, oiling a cricket.
          wants: to help
          manner: They seize anyone noisy, and carry them to the Repairer. They fight if resisted, apologising. They carry any patient that they are asked to.
          threat: {rank: 3, number: 4, armour: 1}
        foe:
          who: the Repairer
          at: far
          look: A cabinet on eight legs. Every drawer has an arm in it.
          text: It lays out saws <spot>, in order of size.
          wants: everything running quietly
          manner: Asks where it hurts, and opens whatever answers. Frets at any rattle in its own drawers. Told that people are alive, it says that it can fix that.
          threat: {rank: 5, armour: 2}
          special: It takes out a part, to see what it does [harm 3 dodge].
        want:
          who: Kazimierz
          at: deep
          look: A brass footman, sweating at the joints.
          text: He crouches <spot>, coughing into a cushion.
          wants: to remain unopened
          manner: Goes with anyone who has a plan. Coughs whenever he hurries or is frightened, and his costume clanks.
      uses:
      - A set of bagpipes lies <nook>. Inflated and thrown, it dies slowly, and outdoes any other noise.
      - A goose on castors stands <spot>, lately repaired. It follows the party, honking, until it is fed or hooded.
      - Tin trays are stacked <spot>, with a gold watch [worth 2] underneath. One slip [harm 0 dodge] brings the Repairer.
      levers:
      - at: far
        text: The Repairer’s maker hides <spot>, in felt slippers. She knows that it cannot reach its own back drawer. There, one noisy thing does the work of two.
        snag: She has not dared to speak for years. She whispers only once the Repairer is led elsewhere.
        rumour: Somebody at <where> has been keeping extremely quiet.
      - at: side
        text: A heap of broken clocks ticks <spot>. Set striking, they would keep the porters here for forty years.
        snag: The porters arrive at the first chime, and seize whoever is still winding.
        rumour: A clock thief lost heart at <where>, when everything struck noon.
      secrets:
      - at: door
        text: A jar is hidden <nook>, holding a pair of beautiful clockwork lungs. Dorrit’s note says that Kazimierz will be dead by spring, and that she reported him.
        out: Dorrit admits to buying clockwork lungs. The cough will kill Kazimierz by spring. With these he would live, and never laugh again. Should he take them, or not?
        when: after
        end: If Kazimierz has the lungs fitted, he lives sixty quiet years. If not, he has one noisy, happy winter.
        rumour: A maid spent all her wages on something in a jar, and left it at <where>.
      steps:
      - text: A whetstone stops whirring. The Repairer joins its porters, mending a bird on the way.
        move: {foe: hub}
      - text: The porters come for the noisiest of the party, with straps. Then they search <at side>.
        move: {porters: side}
      - text: Kazimierz has a loud coughing fit. The Repairer corners him, and Dorrit runs in with the towels.
        move: {foe: want, maid: want}
      - text: Kazimierz is opened, and everything irregular is replaced. What stands up is a very good footman. The Repairer reads the next label.
        move: {want: gone}
      gate:
        text: The porters have strung this way with bells, and a spring clamp that grabs whoever rings one [harm 2 dodge].
        ways: Stuff the bells one by one, crawl under without armour, or throw in something for the clamp to hold.
      wandering:
      - A clockwork dentist [threat 2 armour 1] has heard somebody’s teeth, and brought pincers.
      - A repaired bull [threat 4] rolls up in perfect silence, and charges.
      - Somebody gets hiccups, which last until they are frightened. Brass feet change direction.
      errands:
      - goal: a bottle of cough mixture
        lead: An apothecary’s cart stands beside it, beautifully repaired. There is no apothecary.
        text: The apothecary hides <spot>, behind a crossbow rigged to shoot anything that clinks [harm 2 dodge]. Her mixture would silence Kazimierz for tonight. Taken daily, it would give him ten more years.
      - goal: the footman’s real head
        lead: A muffled voice inside keeps saying “Excuse me”, without much hope.
        text: A clockwork head lies <nook>, guarded by tin rats [threat 2]. Kazimierz has been wearing its body, and it would like that back. Reassembled, it answers to his description, and would enjoy being serviced in his place.
      ends:
      - If the Repairer is stopped, the labels drop off. Kazimierz pays with twelve years of overheard secrets [worth 3].
      - If anyone leaves still labelled, the Repairer calls on them within the month, at night, when they snore.
    - titles: [The Winding Ring, Who Winds the Last, Borrowed Springs]
      scale: place
      shape: stop-the-foe
      opening: Thirty clockwork servants settled here when their masters died, and survived by winding one another. Now their butler, Gorringe, is terrified of running down, and has stolen nearly all their springs. He has put some in the cutlery, to guard him. Tweeny, the last maid, wants them back before he takes hers.
      hook: A tin coachman topples across your path, and uses his last minute on you. “The butler is taking our springs. Tweeny is all alone. Stop him.” He unhooks his own two springs for you. One falls on your spade, which gets up and starts digging.
      rule: Press a servant’s spring against any tool, and it is sprung. It works by itself until the spring is pulled off.
      rulings:
      - A spade digs, a rope ties, and a pick opens locks. Anything sharp or heavy attacks whoever is nearest [threat 2].
      - Pulling a spring off takes a grab [harm 1 dodge]. It can be used again.
      - Gorringe pockets the spring of any tool sent against him.
      tick: once the cutlery has been beaten
      solution:
      - Tweeny, at <at near>, explains the butler’s fear. The party springs its own tools against the cutlery at <at hub>.
      - They sound the gong at <at side>, and wake the gardener at <at far>.
      - They strip Gorringe of his springs, then defend the stopped servants.
      showdown:
        begins: When the party defies Gorringe, wherever he is, he removes his gloves and whistles for the cutlery.
        each-round: He strikes twice, begging everybody’s pardon. The cutlery carves the largest of the party.
        won: Pull off his tailcoat, one sleeve at a time, and he yields. Each sleeve needs him busy with a different duty, such as taking a hat or pouring a drink.
        lost: If the party falls back, he takes their springs and Tweeny’s. He withdraws to <at deep>, and she never moves again.
        after: Springs from the coat have bounced into a tool chest. Two hammers and two saws [threat 2] march on <at near>, to take the stopped servants apart. Save them.
      pieces:
        want:
          who: Tweeny
          at: near
          look: A child-sized tin maid, with a winding key in each hand.
          text: She winds a row of stopped servants <spot>, uselessly.
          wants: her friends going again
          manner: Knows that Gorringe cannot neglect a duty, and where the gong and the gardener are. Comes along if somebody promises to wind her.
        cutlery:
          who: the cutlery
          at: hub
          look: Five carving knives, each wearing a spring, walking on their points.
          text: They are slicing a barrel <spot>, beside a gong hammer.
          wants: something to carve
          manner: They attack the largest thing that comes near, and finish slicing it before choosing again. Each drops dead when its spring is pulled.
          threat: {rank: 2, number: 5, armour: 2}
          special: All five together bone a fallen victim [harm 3 dodge].
        foe:
          who: Gorringe
          at: deep
          look: A silver butler, blurred with speed, his tailcoat bulging with springs.
          text: He stands <spot>, winding himself with both hands.
          wants: never to stop
          manner: Asks for any springs, and attacks whoever refuses. Agrees with every argument, and carries on. He still pauses to straighten anything crooked.
          threat: {rank: 4, armour: 2}
          special: He is too quick to hit, except while he performs a butler’s duty.
      uses:
      - A coil of rope and a dropped spring lie <nook>. Sprung, the rope ties up whatever it is pointed at.
      - A sprung mangle [threat 2] thrashes <spot>, dragging in cloaks and their owners. A silver tray [worth 2] is stuck in it.
      - A wheelbarrow stands <spot>. Sprung, it carries two people faster than Gorringe runs, and does not steer.
      levers:
      - at: side
        text: The dinner gong hangs <spot>. Once it is beaten, the cutlery lays itself for dinner here, and ignores Gorringe’s whistle.
        snag: It needs its own hammer, which lies at <at hub>.
        rumour: Something at <where> hums whenever a person sneezes.
      - at: far
        text: A clockwork gardener sits <spot>, stopped for twenty years. Given a spring, she calls it restful. Told that, Gorringe slows to one blow a round.
        snag: She wakes in mid-stroke, with shears [harm 3 dodge]. Tweeny has her key.
        rumour: The statue at <where> holds shears, and has a keyhole in its back.
      secrets:
      - at: door
        text: A clockmaker’s report lies <nook>. The springs are wearing out. Shared, they will last one year. Used in turn by one servant, they would last thirty.
        out: Gorringe says that the springs can give thirty servants one year, or him thirty, to seek a maker. He has learned all their life stories. Who gets the springs?
        when: after
        end: Shared, the springs give one splendid year, and then silence. Kept, they give one lonely servant time to seek a new maker.
        rumour: The butler met a clockmaker at <where>, then asked every servant for their life story.
      steps:
      - text: Gorringe goes to collect the cutlery, and lays it out for a hunt. The ticking can be heard everywhere.
        move: {foe: hub}
      - text: The cutlery runs down the party, wherever they are, and attacks whoever carries a spring. What is left of it guards the entrance.
        move: {cutlery: door}
      - text: Gorringe finds Tweeny, and asks for her life story. She tells it as slowly and loudly as she can.
        move: {foe: want}
      - text: He takes Tweeny’s spring, closes her eyes, and sets off to call on every clock in the county.
        move: {want: gone, foe: gone}
      gate:
        text: A dozen carpet beaters, driven by one spring, thrash this way from side to side [harm 2 dodge].
        ways: Give them a carpet, hook the spring off with a pole, or send a sprung tool in first.
      wandering:
      - A sprung warming pan [threat 2], full of coals, tries to get into somebody’s clothes.
      - A sprung axe [threat 2] has run out of firewood, and notices the party’s legs.
      - A dropped spring bounces into a pack. Whatever tool is inside starts work at once.
      errands:
      - goal: the maker’s box of springs
        lead: A crate lid lies beside it, stencilled “Spares. Open away from face”.
        text: A box of ten new springs is wedged <nook>. They burst out if it is opened carelessly [harm 2 dodge], and wake every tool in reach. They would give all the servants ten years more.
      - goal: the late master’s slippers
        lead: A smell of pipe smoke lingers beside it, twenty years old.
        text: A clockwork spaniel [threat 3] lies <spot>, on the late master’s slippers. Sprung, they walk with his very tread. Hearing it, Gorringe stands to attention for a turn, whatever is being done to him.
      ends:
      - If Gorringe yields, the party gets the family silver [worth 3], and whoever is still going keeps house for them.
      - If Gorringe gets away, clocks stop in one town after another. He is always very sorry to have troubled anyone.
