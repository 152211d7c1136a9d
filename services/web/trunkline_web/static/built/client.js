// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as $n,$a as Dn,A as X,Aa as tt,Ab as Kt,Ac as $e,Ba as Mn,Bb as Kn,Bc as ve,C as Le,Ca as Me,Cb as he,Cc as yo,D as Ne,Da as qt,Db as Qn,Dc as be,E as it,Ea as Yn,Eb as Jn,Ec as Ct,F as se,Fa as Y,Fb as Zn,G as dn,Ga as ct,Gb as Mt,Gc as $o,H as re,Ha as lt,I as Re,Ia as b,Ib as Xn,Ja as W,Jb as to,Jc as vo,Ka as V,Kb as Yt,Kc as bo,L as pn,La as et,Lb as eo,Lc as _o,M as F,Ma as Ft,Mb as no,Mc as ko,N as hn,Nb as Q,O as fn,Ob as ft,Oc as To,Pa as H,Pb as oo,Pc as Ge,Q as Tt,Qa as me,Qc as So,R as gn,Ra as Cn,Rb as ao,Rc as Oo,Sb as so,T as f,Ta as At,Tb as ro,U as wn,Ua as mt,Ub as D,V as _,Vb as Ye,Vc as Ao,W as z,Wa as zt,Wc as xo,Xa as ue,Xc as _e,Ya as Bn,Yc as We,Za as Gn,Zb as Ce,Zc as De,_ as yn,_a as Wn,_c as k,a as an,aa as St,ab as $t,ac as io,b as kt,ba as Ot,bb as jn,c as st,ca as N,cb as Un,d as wt,da as vn,db as Hn,e as yt,ea as A,eb as qn,ec as Be,f as r,fa as R,fb as Fn,fc as co,g as sn,ga as bn,gb as xt,gc as lo,h as m,ha as _n,hb as ut,i as q,ia as kn,ib as It,ic as mo,j as ne,ja as Tn,jb as de,jc as uo,k as rn,ka as Ht,kb as zn,kc as po,l as cn,la as M,lb as Et,lc as ho,m as O,ma as E,mb as K,na as ie,nb as nt,o as oe,oa as Sn,p as ln,pa as On,pb as Pt,q as rt,qa as An,qb as Lt,qc as fo,r as U,ra as xn,rb as Nt,rc as go,s as ae,sa as In,sb as dt,sc as fe,t as mn,ta as En,tb as pt,u as Z,ua as ce,ub as Vt,uc as wo,v as un,va as Pn,vb as pe,vc as ge,wa as Ln,wb as ot,wc as Qt,x as t,xa as Nn,xb as ht,xc as we,y as L,ya as Rn,yb as Vn,yc as Jt,z as x,za as le,zb as Rt,zc as ye}from"./chunk.js";var je=(e,n,o={})=>r`<div class="shelf">
    ${e.map(a=>Ia(a,!n.some(s=>s.title===a.key),o[a.key]))}
  </div>`;function Ia(e,n,o){let{key:a,name:s,description:c}=e,i=r`<a class="button ${n?"primary":""}" href="/learn/${a}"
    >${t("Learn to play")}</a
  >`,l=b(t("Play a bot"),()=>Zt(e,o?.level),{kind:n?"":"primary",label:t("Play a bot at {title}",{title:ut(e)})}),p=r`<a class="button quiet" href="/new?title=${a}">${t("Play friends")}</a>`,u=r`<a class="button quiet daily" href="/puzzles/${a}"
    >${A("lightbulb")}${t("Today's puzzle")}</a
  >`;return r`
    <section class="card title-card" aria-label=${s}>
      ${Lt(a,"banner")}
      <h2>${s}</h2>
      <p>${c}</p>
      ${o?.why?r`<small>${o.why}</small>`:m}
      <div class="ways-in">
        ${i} ${K()?m:[l,p]}
        <a class="button quiet" href="/rules/${a}">${t("Rules")}</a>
        ${K()?m:u}
      </div>
    </section>
  `}async function Zt({key:e},n="normal"){await nt();let a=await f("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:n}],visibility:"private"});await Y(`/games/${a.id}`)}var Ea={clocks_paused:t("The organiser paused the clocks."),clocks_resumed:t("The organiser resumed the clocks."),game_ended:t("The organiser ended the game."),player_forfeited:t("The organiser ruled that a player forfeits."),player_substituted:t("The organiser brought in a substitute."),result_corrected:t("The organiser corrected the result."),table_reseated:t("The organiser dealt the table again."),time_added:t("The organiser added time.")},gt=(e,n)=>t("{ruling} Reason: {reason}",{ruling:Ea[e]??t("The organiser made a ruling."),reason:n});function ke(e,n,o,a){let s=[],c;for(let i of n){let{seq:l,seat:p,version:u}=i;if(i.type==="turns_taken_back")for(let g of s)g.isUndone||=g.isTurn&&g.events[0].version>i.data.to_version;let d=La(i,e),h=d?Io(pt(e,p??0),d):Na(i,e)??o.milestone(a,i,e);h?s.push({seq:l,seat:d?p:null,text:h,events:[i]}):c?.seat===p&&c.events[0].version===u?c.events.push(i):p!==null&&s.push(c={seq:l,seat:p,text:"",events:[i],isTurn:!0})}for(let i of s.filter(({isTurn:l})=>l)){let l=o.deeds(a,i.events);l.length&&(i.text=Io(Pa(e,i.events[0]),it(l)))}return s.filter(({text:i})=>i)}var Ue=e=>e.by==="player"&&!e.planned,Io=(e,n)=>L("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:n});function Pa(e,{seat:n,by:o,planned:a}){let s=pt(e,n??0);if(a)return t("Your plan");let{username:c,status:i}=e.seats[n??0];return o==="timeout"||o==="bot"&&c&&i!=="playing"?n===e.you?t("A bot, playing for you,"):t("A bot, playing for {name},",{name:s}):s}function La(e,n){let o=n.time_outs_to_forfeit;switch(e.type){case"timed_out":return t("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:o});case"resigned":return t("resigned");case"forfeited":return Kn(n,e.seat??0)?t("forfeited on time"):t("forfeited by a ruling");case"seat_moved":return n.ladder_id||n.tournament_id?t("took over the seat"):void 0;case"cancel_offered":return t("offered to cancel the game");case"cancel_withdrawn":return t("withdrew the offer to cancel");case"cancel_declined":return t("declined to cancel the game");case"take_back_asked":return t("asked to take a turn back");case"take_back_agreed":return t("agreed to the take-back");case"take_back_withdrawn":return t("withdrew the take-back");case"take_back_declined":return t("declined the take-back");case"turns_taken_back":return t("took a turn back");default:return}}function Na(e,n){switch(e.type){case"game_started":return t("The game began.");case"game_restored":return t("The server was restored from a backup.");case"cancel_lapsed":return t("The offer to cancel lapsed.");case"take_back_lapsed":return t("The take-back lapsed.");case"organiser_ruled":return gt(e.data.ruling,e.data.reason);case"game_unsealed":return t("The round has ended, so the game is open to all.");case"game_annulled":return t("The result was annulled.");case"game_finished":return t("The game is over. {outcome}.",{outcome:he({...n,correction:null})});case"game_cancelled":return t("The game was cancelled.");default:return}}var Ra=900,Ma=38,Ya=3e3,Bt=class{#t=new Map;#e={key:"",story:[]};constructor(n,o,a){this.shown=n,this.client=o,this.map=a}get story(){let{game:n,events:o}=this.shown,a=`${o.length} ${n.last_event_seq}`;if(a!==this.#e.key){let s=o.filter(({seq:c})=>c<=n.last_event_seq);this.#e={key:a,story:ke(n,s,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:n,events:o}=this.shown,a=this.story.filter(({isUndone:l})=>!l);if(!n)return a.slice(Math.max(0,a.findLastIndex(({isTurn:l})=>l)));let s=l=>l.isTurn&&l.seat===n.seat&&Ue(l.events[0]),c=o.findLast(l=>l.seq===n.last_turn_seq&&Ue(l)),i=Math.max(c?.seq??0,a.findLast(s)?.seq??0);return a.filter(({seq:l})=>l>i)}get news(){let{lines:n}=this;return this.#n(n),n.flatMap(({seq:o,events:a})=>a.map(s=>({event:s,delay:this.#t.get(o)?.delay??0})))}view(n){let{lines:o}=this;this.#n(o);let a=o.filter(({seq:c})=>(this.#t.get(c)?.at??0)<=performance.now()),s=a.at(-1)??this.story.findLast(c=>!c.isUndone&&!o.includes(c));return r`
      <button class="ticker" ?disabled=${!n} @click=${n}>
        <span class="unseen">${t("The latest move:")}</span>
        ${s?q(s.seq,r`<span class="line ${s.text.length>Ma?"long":""}">
                  ${s.seat===null?m:dt(s.seat)}<span>${s.text}</span>
                </span>`):m}
        ${n&&a.length>1?r`<small>${x("+{count} more","+{count} more",a.length-1)}</small>`:m}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${o.map(({text:c})=>r`<span>${c} </span>`)}
      </p>
    `}#n(n){let o=n.filter(({seq:i})=>!this.#t.has(i)),a=Fn()?0:Math.min(Ra,Ya/n.length),s=performance.now(),c=Math.max(s-a,...n.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of o)c+=a,this.#t.set(i,{at:c,delay:Math.round(c-s)}),c>s&&setTimeout(O,c-s+1)}};var Ca=1100,Te=class extends eo{#t=-1;constructor(n,o,a,s){super(Ba(n),[],s,new Map),this.positions=n.positions,this.lesson=o,this.guidance="";do this.#n();while(!this.game.result&&(this.step<a||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:n})=>n.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(n){let o=a=>JSON.stringify([this.lesson.targetsOf(a),a.map(s=>"tickets"in s?s:s.type)]);if(o(n)!==o(this.taught))return this.staged=void 0,R(t("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await wt(Ca),this.signal.aborted)return;this.#n()}}#n(){let{taught:n,events:o,secrets:a=null,...s}=this.positions[++this.#t],c=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let l of o)this.events.push({...l,seq:this.events.length+1,version:c,by:i});this.secrets=a,this.accept({...this.game,...s,version:c,last_event_seq:this.events.length,status:s.result?"finished":"running",legal_actions:n})}};function Ba({options:e}){let n=[null,"easy"].map((a,s)=>({seat:s,bot_level:a,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:n,you:0,last_event_seq:0,annulled_reason:null}}async function Eo({params:{title:e},query:n,signal:o}){if(!Object.hasOwn(Yt,e))return tt(404);let a=Yt[e],{lesson:s}=a,[c,i,l]=await Promise.all([E(),Wn(`recordings/${e}.json`),f("GET /v1/titles/{title}/maps/{map}",{title:e,map:s.map}),jn({title:e,key:s.map})]);if(!i)throw gn();let p=c.find(y=>y.key===e),u=Sn(l,p),d=new Te(i,s,Number(n.get("step")),o),[h,g]=[a.play(d,u),new Bt(d,a,u)],v=n.has("step"),$=!1;function w(y){let G=(v?s.targetsOf(d.taught):[]).flatMap(j=>y.targets.find(T=>T.id===j)??[]).find(({chosen:j})=>!j);return{...y,targets:G?[G]:[],choose:j=>{$=!j&&!!G,j&&y.choose?.(j)},beacon:G&&Dn(G)}}function S(y,B){if(!d.isMyTurn)return t("Now it is the bot's turn. Watch the board.");if($&&!y)return t("Tap inside the blue ring.");let[P,G]=s.steps[d.step];return y&&B?G??P:P}let I=()=>r`
    <h2>${t("Learn by playing")}</h2>
    <p class="guide">${s.welcome}</p>
    <div class="actions">
      ${b(L("a lesson","Start"),()=>v=!0,{kind:"primary push"})}
    </div>
  `,C=()=>r`
    <section class="ending won">
      <h2 role="status">${A("trophy")}${t("You won")}</h2>
    </section>
    <p class="guide">${s.farewell}</p>
    ${h.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${t("Rules")}</a>
      ${b(t("Play a real game"),()=>Zt(p,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function bt(){let{game:y,step:B}=d,P=w(h.scene(g.news)),G=!P.beacon;d.guidance=S(G,s.targetsOf(d.taught).length>0),v&&!o.aborted&&location.search!==`?step=${B}`&&history.replaceState(history.state,"",`?step=${B}`);let Dt=s.steps.length,j=r`<small class="progress"
      >${t("{number} of {total}",{number:Math.min(B+1,Dt),total:Dt})}</small
    >`;return r`
      <div class="table lesson ${G?"ready":""} ${y.result?"over":""}">
        ${Nt("/",t("Leave the lesson"),ut(p),"",j)}
        ${Rt(y,y.state,y.waiting_on,a)} ${g.view()} ${xt(P)}
        <section class="dock" aria-label=${t("Your move")}>
          ${y.result?C():v?h.dock():I()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:t("Learn {title}",{title:p.name}),fullScreen:!0,view:bt}}var Ga="normal",Wa=20,[Da,ja,Ua]=[3,2,3];async function Se(e){let n=async({key:o,bot_levels:a})=>{let s={stage:"past",title:o,limit:Wa},c=_()?(await f("GET /v1/games",s)).items:[];return[o,Ha(a,c)]};return Object.fromEntries(await Promise.all(e.map(n)))}function Ha(e,n){let o=n.flatMap(d=>qa(e,d)??[]);if(!o.length)return{level:Ga,why:""};let[{step:a}]=o,s=o.filter(d=>d.step===a).slice(0,Da),c=d=>s.filter(h=>h[d]).length,i=s[0].hasWon&&c("hasWon")>=ja,l=e[a+(i?1:c("hasLost")>=Ua?-1:0)],p={bot:Vt(l??e[a]),last:Vt(e[a])};if(!l||l===e[a])return{level:e[a],why:t("Suggested: {bot}, as in your last game.",p)};let u=i?t("Suggested: {bot}, after your wins against {last}.",p):t("Suggested: {bot}, after some hard games against {last}.",p);return{level:l,why:u}}function qa(e,n){let{you:o,seats:a,result:s,annulled:c}=n;if(o===null||!s||c)return null;let i=a.filter(({seat:p})=>p!==o).map(({username:p,bot_level:u})=>p?-1:e.indexOf(u??""));if(i.includes(-1))return null;let l=Kt(n)[o];return{step:Math.max(...i),hasWon:l===1,hasLost:l>(a.length+1)/2}}async function Lo({signal:e}){_()||Et();let[n,o,a]=await Promise.all([E(),_()?Fa(e):null,za()]);return o?.current.length||o?.past.items.length||o?.calls.length?{title:t("My games"),view:()=>[Po(a),Ka(n,o)]}:{title:L("the home page, in a short tab","Play"),view:()=>[Po(a),Va(n)]}}async function Fa(e){await N.whenKnown(),N.whenAnyComes(ct,e);let[n,o,a,s]=await Promise.all([M("GET /v1/games",{stage:"current"}),Ht("GET /v1/games",{stage:"past",limit:5}),Ao(),E().then(Se)]),c=({seats:d,you:h})=>d[h??-1].deadline??"9",i=n.filter(yo);i.sort((d,h)=>c(d).localeCompare(c(h)));let l=n.filter(d=>be(d).needsMe),p=n.filter(({status:d})=>d==="running"),u=[...new Set([...i,...l,...p,...n])];return{myTurn:i,current:u,past:o,calls:a,suggested:s}}async function za(){let e=_();return!e||e.guest||e.kid?[]:(await M("GET /v1/groups",{})).filter(({role:n})=>n==="leader")}var Po=e=>e.length?r`<nav class="actions my-groups" aria-label=${t("My groups")}>
        ${e.map(({id:n,name:o})=>r`<a class="button small" href="/groups/${n}">${A("users")}<bdi>${o}</bdi></a>`)}
      </nav>`:m;function Va(e){let n=X("You need no account to play. Have one? <link>Sign in</link>.",{link:o=>r`<a href="/sign-in">${o}</a>`});return r`
    <header class="hero">
      <h1>${t("All aboard")}</h1>
      <p>
        ${t("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${K()?r`<section class="card">${Pt()}</section>`:m} ${je(e,[])}
    ${_()||K()?m:r`<p class="centred faint">${n}</p>`}
  `}var Ka=(e,{myTurn:n,current:o,past:a,calls:s,suggested:c})=>r`
  <header class="heading">
    <h1>${t("My games")}</h1>
    <a class="button ${n.length?"":"primary"}" href="/new"
      >${A("plus")}${t("New game")}</a
    >
  </header>
  ${n.length?Qa(n):m} ${xo(s)}
  ${Ct(o,e,t("You have no game on. Start one below."))}
  ${_()?.guest?r`<p class="note">
          <span>${t("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Z("/sign-up")}>${t("Sign up to play anywhere")}</a>
        </p>`:m}
  ${a.items.length?r`<h2>${t("Past games")}</h2>
          ${Ct(a.items,e,"")}${Ft(a)}`:m}
  <h2>${t("Start a game")}</h2>
  ${je(e,[...o,...a.items],c)}
`,Qa=e=>r`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${x("Take your turn","Take your turns",e.length)}</b>
      <span>${x("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${A("chevron-right")}
  </a>
`;var Ja=["check_in_opened","pairings_ready","tournament_invited"],No={advanced:t("You went through to the next stage"),announced:t("A message from the organiser"),bye_given:t("You were given a round with no opponent"),deadline_changed:t("The round's deadline was moved"),eliminated:t("You were knocked out"),ladder_closed:t("This ladder was closed"),ladder_handed_over:t("This ladder was handed to you"),missed_check_in:t("You did not check in, and lost your place"),named_co_organiser:t("You were named a co-organiser"),place_given:t("You were given a place from the waiting list"),player_substituted:t("A substitute was brought in"),promoted:t("You moved up a division"),relegated:t("You moved down a division"),season_closed:t("A season has closed"),start_time_changed:t("The start was moved"),too_few_to_start:t("There were too few players to start"),tournament_cancelled:t("This tournament was cancelled"),tournament_finished:t("This tournament has finished"),tournament_handed_over:t("This tournament was handed to you"),tournament_won:t("You won"),withdrawn_as_absent:t("You missed your game, and were withdrawn")},He=({type:e})=>Ja.includes(e),Ro=e=>[...new Set(e.flatMap(({type:n,text:o})=>o?[]:No[n]??[]))];async function Mo({type:e},n){if(!n||!Ce(n))return{competition:n};let o=Ye(n)?e==="pairings_ready"&&!!await vo(n):n.progress?.next_round_paired;return{competition:n,hasPairings:o}}async function Yo(e){let{ladder_id:n,tournament_id:o}=e,a=o?await f("GET /v1/tournaments/{tournament_id}",{tournament_id:o}):await f("GET /v1/ladders/{ladder_id}",{ladder_id:n??""});return Mo(e,a)}async function Co(e){let n=e.filter(({game_id:c})=>!c),o=await Promise.all([n.some(c=>c.ladder_id)?M("GET /v1/ladders",{mine:!0}):[],n.some(c=>c.tournament_id)?M("GET /v1/tournaments",{mine:!0}):[]]),a=({ladder_id:c,tournament_id:i})=>o.flat().find(({id:l})=>l===(c??i)),s=await Promise.all(n.map(c=>Mo(c,a(c))));return c=>s[n.indexOf(c)]??{}}function Oe(e,n){let{competition:o}=n,a=rt(e)??void 0,s=U(e)===a?Xa(n):Za(n),c=!o&&e.type==="ladder_closed",i=o&&Ce(o)?U(e):a;return{heading:s||ts(e,o?.you),needsMe:!!s,page:c?void 0:i}}var Za=({hasPairings:e})=>e&&t("The next pairings are ready");function Xa({competition:e}){if(!e?.you)return"";let n=e.you.status==="invited";if(Ye(e))return n&&t("You are invited to this ladder");if(n)return t("You are invited to this tournament");let{check_in_open:o,you:a}=e;return o&&Xt(a)&&!a.checked_in&&t("Check in now, or lose your place")}var Xt=e=>["active","paused","waiting"].includes(e?.status??"");function ts({type:e},n){switch(e){case"ladder_invited":return Xt(n)?t("You have joined this ladder"):t("An invitation is closed");case"tournament_invited":return Xt(n)?t("You have joined this tournament"):t("An invitation is closed");case"ladder_removed":return Xt(n)?t("You are back in this ladder"):t("You were removed from this ladder");case"tournament_removed":return Xt(n)?t("You are back in this tournament"):t("You were removed from this tournament");case"membership_paused":return n?.status==="paused"?t("You are paused in this ladder"):t("Your pause has ended");case"check_in_opened":return n&&"checked_in"in n&&n.checked_in?t("You have checked in"):t("There is no need to check in now");case"pairings_ready":return t("No pairings are waiting now");default:return No[e]??t("There is news")}}var Bo=140,Wo={cancel_declined:t("An offer to cancel was declined."),challenged:t("You were challenged to this game."),forfeited:t("A player forfeited on time."),message_sent:t("A message was sent in the chat."),paired:t("The ladder started this game."),plan_stopped:t("Your plan was stopped."),resigned:t("A player resigned."),round_scored:t("A round was scored."),take_back_declined:t("A take-back was declined."),timed_out:t("Your time ran out, so a bot took your turn."),rival_timed_out:t("A player's time ran out, so a bot took their turn."),turns_taken_back:t("A turn was taken back."),vacation_spent:t("A day of vacation saved you from a time-out.")},te={content_removed:t("Something that you wrote has been removed"),muted:t("You have been muted"),reinstated:t("Your account is no longer suspended"),renamed:t("Your username has been changed"),report_dismissed:t("A moderator has read your report, and taken no action"),report_made:t("A report waits for a moderator"),report_upheld:t("A moderator has acted on your report"),suspended:t("Your account was suspended"),unmuted:t("You can write again"),warned:t("You have been warned")};function qe({type:e,text:n}){return!n||e in te?n??"":e==="announced"?t("The organiser writes: {text}",{text:n}):gt(e,n)}function Do(e,n){let o=new Set(e.map(({type:i})=>i));o.has("player_forfeited")&&o.delete("forfeited");let a=n.seats[n.you??-1],s=n.status==="running"&&a?.status==="playing",c=x("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",n.time_outs_to_forfeit-(a?.time_outs??0));return[...o].flatMap(i=>[Wo[i],i==="timed_out"&&s&&c]).filter(Boolean).join(" ")}var Go={...te,challenged:t("You have been challenged."),deadline_near:t("Your time is running out."),group_invited:t("You are invited to a group."),invited:t("You are invited to a game."),ladder_invited:t("You are invited to a ladder."),paired:t("A ladder game has started."),take_back_asked:t("A player asks to take back their turn."),timed_out:Wo.timed_out,vacation_ended:t("Your vacation has ended, and a game waits for you.")};async function jo(e){let n=e.tournament_name??e.ladder_name;if(Go[e.type]||!n)return Go[e.type];let o=e.text?ns(qe(e)):await es(e);return o&&t("{name}: {news}",{name:n,news:o})}async function es(e){if(e.type==="round_started")return t("Your next game has started.");if(e.game_id||!(e.tournament_id||He(e)))return"";let{heading:n,needsMe:o}=Oe(e,await Yo(e));return o||!He(e)?n:""}function ns(e){let n=[...e];return n.length>Bo?`${n.slice(0,Bo).join("")}…`:e}var os=40,as=5,Uo=100,Ho=0;async function qo({signal:e,isReload:n}){if(!_())return tt(401);await N.whenKnown(),N.whenAnyComes(ct,e);let[o,a]=await Promise.all([f("GET /v1/me/overview",{}),E()]),s=Number(o.last_notification_id);n||(Ho=s-o.unread_notifications);let c=String(Math.max(0,s-Ot)),{items:i}=await f("GET /v1/me/notifications",{after:c,limit:Ot}),l=ss(i),[p,u]=await Promise.all([rs(l),Co(l.map(({latest:h})=>h))]);!e.aborted&&i.some(({read:h})=>!h)&&N.markRead(l[0].latest.id);function d(h){let g=p.get(h.game_id??""),v=h.ladder_name??h.tournament_name;if(g){let{text:$,needsMe:w}=be(g);return{heading:$,subject:is(g,a,v),page:U(h),needsMe:w}}if(h.game_id&&v)return{heading:t("You no longer have this seat"),subject:v,page:rt(h)??void 0};if(h.game_id)return{heading:t("You gave up your seat"),subject:t("A private table")};if(h.type in te){let $=U(h)===location.pathname?void 0:U(h);return{heading:te[h.type],subject:t("Moderation"),page:$}}return h.type==="group_invited"?{heading:t("You were invited to a group"),subject:t("Groups"),page:"/groups"}:h.type==="server_restored"?{heading:t("The server was restored"),subject:t("Recent turns may be lost")}:{...Oe(h,u(h)),subject:v??""}}return{title:t("Inbox"),view:()=>r`
      <header class="heading">
        <h1>${t("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${t("Notifications")}</a>
      </header>
      ${Q(l,h=>cs(h,d(h.latest),p.get(h.latest.game_id??"")),t("Nothing yet. Turns, invitations and results will show here."))}
    `}}function ss(e){let n=new Map;for(let o of e.toReversed()){let a=U(o)==="/inbox"?o.type:U(o),s=n.get(a)??{id:a,latest:o,fresh:[]};Number(o.id)>Ho&&s.fresh.unshift(o),n.set(a,s)}return[...n.values()].filter(({fresh:o},a)=>o.length||a<os)}async function rs(e){let n=e.flatMap(({latest:s})=>s.game_id??[]),o=[];for(;n.length;){let s=n.splice(0,Uo).join();o.push(f("GET /v1/games",{ids:s,limit:Uo}))}let a=(await Promise.all(o)).flatMap(({items:s})=>s);return new Map(a.map(s=>[s.id,s]))}function is(e,n,o){let[a,s]=[It(n,e.title),Vn(e)];return o?t("{title} with {names}, in {competition}",{title:a,names:s,competition:o}):s?t("{title} with {names}",{title:a,names:s}):a}function cs({latest:e,fresh:n},{heading:o,subject:a,page:s,needsMe:c},i){let l=n.length?n:[e],p=[...i?[Do(l,i)]:Ro(l).filter(d=>d!==o),...l.map(qe).filter(Boolean).slice(-as)],u=r`
    <span class="lines">
      <b class=${c?"call":m}>${o}</b>
      <small>${a}</small>
      ${p.filter(Boolean).map(d=>r`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${n.length?r`<span class="pill bright">${t("New")}</span>`:m}
      <small>${pn(e.at)}</small>
    </span>
  `;return s?r`<a class="row" href=${s}>${u}</a>`:r`<div class="row">${u}</div>`}async function Fo({query:e}){let[n]=await Promise.all([E(),Et()]),o=await Se(n),a=new oo(n,e.get("title")),s=e.get("invite"),c=[{choice:s?"invite":"open"}],i=()=>o[a.title.key],l=()=>c.slice(0,a.title.max_players-1),p=({choice:g})=>["open","invite",...a.title.bot_levels].includes(g)?g:i().level;function u(g,v){let $=v+1,w=[D("open",z()?t("Anyone in my groups"):t("Anyone with the link")),D("invite",t("A player by name")),...a.title.bot_levels.map(C=>D(C,Vt(C)))],S=C=>{g.choice=C,O()},I=()=>c=l().filter(C=>C!==g);return r`
      <div class="seat-fields">
        ${dt($)}
        <div class="stack">
          ${q(a.title.key,At(t("Player {number}",{number:$+1}),`seats.${$}.kind`,w,{value:p(g),onChange:S}))}
          ${g.choice==="invite"?me(t("Their username"),`seats.${$}.username`,{value:v?null:s}):m}
        </div>
        ${l().length>=a.title.min_players?W("x",t("Remove player {number}",{number:$+1}),I):m}
      </div>
    `}async function d(g){let v=l().map(p).map((S,I)=>S==="invite"?{kind:S,username:g.text(`seats.${I+1}.username`)}:S==="open"?{kind:S}:{kind:"bot",level:S}),$={title:a.title.key,seats:[{kind:"me"},...v],options:ao(a.title,g),clock:ro(g),visibility:g.isOn("public")?"public":"private",chat:g.isOn("chat")};await nt();let w=await f("POST /v1/games",{},$);await Y(`/games/${w.id}`)}let h=()=>r`
    ${a.titleField()}
    <fieldset>
      <legend>${t("Your rivals")}</legend>
      ${rn(l(),g=>g,u)}
      ${i().why?r`<small>${i().why}</small>`:m}
      ${l().length<a.title.max_players-1?b(t("Add a player"),()=>c=[...l(),{choice:i().level}],{kind:"quiet",icon:"plus"}):m}
    </fieldset>
    ${a.optionFields("presets")} ${so()} ${ls(e.has("public"))}
    ${mt(t("Allow chat"),"chat",{on:!0})}
  `;return{title:t("New game"),view:()=>r`
      <div class="narrow stack">
        <h1>${t("New game")}</h1>
        ${K()?r`<div class="card">${Pt()}</div>`:H(h(),t("Create game"),d,{kind:"card long"})}
      </div>
    `}}function ls(e){if(z()){let o=t("They will find it under Tables. Nobody else can see your games.");return mt(t("Show it to my groups"),"public",{on:!0,hint:o})}let n=t("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return mt(t("Public"),"public",{on:e,hint:n})}async function zo({params:e}){let[n,o,a]=await Promise.all([f("GET /v1/players/{username}",{username:e.username}),E(),_()?M("GET /v1/me/blocks",{}):[]]),{username:s,account_id:c,away_until:i}=n,l={date:F(n.created_at)},u=a.some(w=>w.account_id===c)?V(t("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:s})):V(t("Block"),()=>f("PUT /v1/me/blocks/{username}",{username:s})),d=r`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:s})}"
      >${t("Invite")}</a
    >
    ${_()?u:m} ${fe(n)}
  </div>`,h=({title:w,games:S,wins:I})=>r`
    <div class="row">
      ${Lt(w,"thumbnail")}
      ${ft(It(o,w),x("Won {wins} of {count} game","Won {wins} of {count} games",S,{wins:I}))}
    </div>
  `,g=w=>r`
    <a class="row" href=${mn(w.ladder_id,s)}>
      ${ft(w.ladder_name,x("{count} game","{count} games",w.games))}<b
        >${$o(w)}</b
      >
    </a>
  `,v=w=>{let S=[w.season&&t("Season {number}",{number:w.season}),It(o,w.title),x("{count} player","{count} players",w.players),F(w.at)];return r`
      <a
        class="row"
        href="/tournaments/${w.tournament_id}${w.season?`?stage=${w.season}`:""}"
      >
        ${A("trophy")}
        ${ft(r`<bdi>${w.tournament_name}</bdi>`,S.filter(Boolean).join(" · "))}
      </a>
    `},$=w=>r`
    <a class="row" href="/games/${w.game_id}">
      ${ft(It(o,w.title),F(w.created_at))}
      <span>${t("{place} of {players}",{place:re(w.rank),players:w.seats})}</span>
    </a>
  `;return{title:s,view:()=>r`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${s}</bdi></h1>
          <p class="faint">
            ${n.bot_account?t("A program, playing since {date}.",l):t("Playing since {date}.",l)}
            ${i?t("On vacation until {date}.",{date:F(i)}):""}
          </p>
        </div>
        ${c===_()?.id?m:d}
      </header>
      ${Q(n.records,h,t("No finished games yet."))}
      ${n.tournament_wins.length?r`<h2>${t("Tournaments won")}</h2>
              ${Q(n.tournament_wins,v,"")}`:m}
      ${n.ratings.length?r`<h2>${t("Ladders")}</h2>
              ${Q(n.ratings,g,"")}`:m}
      ${n.recent_games.length?r`<h2>${t("Recent games")}</h2>
              ${Q(n.recent_games,$,"")}`:m}
    `}}var Vo=e=>r`<b>${e}</b>`;async function Ko({params:e}){let n=(await E()).find(({key:o})=>o===e.title);return!n||!(n.key in Yt)?tt(404):{title:t("How to play {title}",{title:n.name}),view:()=>r`
      <article class="card prose narrow">
        ${Lt(n.key,"banner")}
        <h1>${n.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${n.key}">${t("Learn to play")}</a>
          ${b(t("Play a bot"),()=>Zt(n))}
        </div>
        ${Yt[n.key].rules()}
        <h2>${t("Taking a turn")}</h2>
        <p>
          ${t("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${X("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:Vo})}
        </p>
        <p>
          ${X("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:Vo})}
        </p>
        <p>
          ${t("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var ms=[D("anyone",t("Anyone")),D("groups",t("Only people in my groups")),D("nobody",t("Nobody"))];async function Qo(){let e=await f("GET /v1/me/privacy",{}),n=et(async a=>{let s=a.text("invitations"),c=a.isOn("chat"),i={...s!==e.invitations&&{invitations:s},...c!==e.chat&&{chat:c}};await f("PATCH /v1/me/privacy",{},i),R(t("Saved."))}),o=[At(t("Who may invite me"),"invitations",ms.slice(z()?1:0),{value:e.invitations,hint:t("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),mt(t("Chat at tables"),"chat",{on:e.chat,hint:t("With this off, you send no messages and see none.")})];return()=>r`
    <section class="card">
      <h2>${t("Invitations and chat")}</h2>
      ${H(o,t("Save"),n)}
    </section>
  `}var Jo=({guardian_group_name:e})=>r`
  <section class="card" aria-label=${t("Kid mode")}>
    <h2>${t("Kid mode is on")}</h2>
    <p>
      ${t("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?t("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):t("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var us=[D("auto",t("As the device has it")),D("light",t("Light")),D("dark",t("Dark"))];async function Zo(){let[e,n,{mail:o},{items:a},s]=await Promise.all([St(),M("GET /v1/me/blocks",{}),ie(),f("GET /v1/me/revocations",{}),ce()]),c=e.kid?await f("GET /v1/me/privacy",{}):null,i=({username:l,created_at:p})=>r`
    <div class="row">
      ${ft(l,t("Since {date}",{date:F(p)}))}
      ${V(t("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:l}),{kind:"small",label:t("Unblock {name}",{name:l})})}
    </div>
  `;return()=>r`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?r`<p>${t("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:m}
      <div class="actions">
        ${e.guest?r`<a class="button primary" href=${Z("/sign-up")}>${t("Sign up")}</a>
                <a class="button" href="/sign-in">${t("Sign in")}</a>`:b(t("Sign out"),()=>yn().then(()=>Y("/")))}
        <a class="button quiet" href=${ae(e.username)}>${t("My profile")}</a>
      </div>
      ${Bn()}
      ${At(t("Colours"),"theme",us,{value:Un(),onChange:Hn})}
    </section>
    ${c?Jo(c):m} ${e.guest||e.kid?m:fo(s)}
    ${e.guest||e.kid?m:ds(e,o)}
    ${e.guest?m:ps(e,a[0])}
    <section class="card">
      <h2>${t("Blocked players")}</h2>
      ${Q(n,i,t("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${fs(e,!c?.guardian_group_name)}
  `}function ds({email:e,email_verified:n,pending_email:o},a){let s=o??(n?null:e)??"",c=et(async d=>{await f("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),R(t("Saved."))}),i=async()=>{await f("POST /v1/me/email/resend",{}),R(a==="sent"?t("A new link is on its way."):t("The host has a new link for you."))},[l,p]=a==="sent"?[t("Open the link that was sent to {address}.",{address:s}),t("Send it again")]:[t("Ask the host for the link that confirms {address}.",{address:s}),t("Make a new link")],u=[me(t("Email address"),"email",{type:"email",value:o??e,optional:!0,autocomplete:"email"}),zt("current",t("Your password"))];return r`
    <section class="card">
      <h2>${t("Email")}</h2>
      ${a==="sent"?m:r`<p class="faint">${t("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${s&&a!=="none"?r`<p class="note">
              <span>${l}</span>
              ${b(p,i,{kind:"small"})}
            </p>`:m}
      ${H(u,t("Save address"),c,{button:""})}
    </section>
  `}function ps({username:e},n){let o=et(async s=>{await f("PUT /v1/me/password",{},{password:s.exact("password"),new_password:s.exact("new_password")}),s.clear(),R(t("Your password is changed, and your other devices are signed out."))}),a=[r`<input hidden autocomplete="username" value=${e} />`,zt("current",t("Current password")),zt("new",t("New password"),"new_password")];return r`<section class="card">
    <h2>${t("Password")}</h2>
    <p class="faint">
      ${t("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${H(a,t("Change password"),o,{button:""})}
    ${n?hs(n):m}
  </section>`}function hs({at:e,devices:n,personal_tokens:o,apps:a=[],webhooks:s,email_addresses:c,second_factor:i}){let l={[t("Devices signed out")]:n,[t("Personal tokens revoked")]:o,[t("Apps disconnected")]:a,[t("Webhooks removed")]:s,[t("Email addresses dropped")]:c,[t("Switched off")]:i?[t("Second factor")]:[]},p=Object.entries(l).filter(([,d])=>d.length),u=([d,h])=>r`<div class="row">${ft(d,it(h))}</div>`;return r`<h3>${t("Last changed on {date}",{date:F(e)})}</h3>
    ${Q(p,u,t("There was nothing to revoke."))}`}function fs({guest:e},n){let o={title:t("Delete your account?"),text:t("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:t("Delete for good"),fields:e?void 0:zt("current")},a=async s=>{await $n(s.exact("password")||null),await Y("/")};return r`
    <section class="card">
      <h2>${t("Your data")}</h2>
      <div class="actions">
        ${b(t("Download it all"),()=>Rn(wn("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${n?b(t("Delete account"),()=>Mt(o,a)):m}
      </div>
    </section>
  `}async function ta(e){let[{mail:n,types:o},a,s]=await Promise.all([ie(),To(null),St()]);lt(e);let c=a.find(({id:v})=>v===An()),i=a.find(({kind:v})=>v==="email"),l=n!=="sent",p={enable:xn,on:t("Turn on push"),off:t("Turn off push")},u={enable:()=>i?ze(i,{active:!0}):f("POST /v1/me/channels",{},{kind:"email"}),on:t("Turn on email"),off:t("Turn off email"),isOnlyKept:l},d=v=>r`<a href="/settings/account">${v}</a>`,h=()=>r`
    <section class="card" aria-label=${t("By email")}>
      <h2>${t("By email")}</h2>
      ${l?r`<p class="note">${t("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:m}
      ${s.email_verified?Xo(i,o,u):r`<p class="faint">
              ${X("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `,g=()=>r`
    <section class="card" aria-label=${t("To a webhook")}>
      <h2>${t("To a webhook")}</h2>
      <p class="faint">${t("For Discord, Slack or a program of your own.")}</p>
      ${Oo(a)}
    </section>
  `;return()=>r`
    <section class="card" aria-label=${t("On this device")}>
      <h2>${t("On this device")}</h2>
      ${On()?Xo(c,o,p):r`<p class="faint">
              ${t("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${n==="none"||s.kid&&!s.email_verified?m:h()}
    ${s.kid?m:g()}
  `}var ze=({id:e},n)=>f("PATCH /v1/me/channels/{channel_id}",{channel_id:e},n),Fe=({types:e},n)=>e?.includes(n)??!0;function Xo(e,n,{enable:o,on:a,off:s,isOnlyKept:c}){if(!e?.active)return r`
      ${c?m:r`<p class="faint">${t("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?r`<p>${Ge(e)}</p>`:m}
      <div class="actions">${V(a,o,{kind:"primary"})}</div>
    `;let i=et(async p=>{await gs(e,n,p.all("types")),R(t("Saved."))}),l=Object.entries(n).map(([p,u])=>mt(u,"types",{value:p,on:Fe(e,p)}));return r`
    <p>${t("It is on.")} ${Ge(e,c)}</p>
    <div class="actions">
      ${V(s,()=>ze(e,{active:!1}))} ${So(e)}
    </div>
    <details>
      <summary>${t("Choose what to hear of")}</summary>
      ${H(l,t("Save"),i,{kind:"tight"})}
    </details>
  `}async function gs(e,n,o){let a=(await M("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,s=Object.keys(n),c=s.filter(i=>o.includes(i)===Fe(e,i)?Fe(a,i):o.includes(i));await ze(e,{types:c.length<s.length?c:null})}var ea=Le;async function na(e){let n=await f("GET /v1/me/vacation",{}),{away_until:o,bank_seconds:a,max_seconds:s,refill_seconds_per_day:c}=n;lt(e);let i={left:Re(a),most:Re(s)},l=o?t("Away until {when}",{when:hn(o)}):t("Going away?");return()=>r`
    <section class="card">
      <h2>${l}</h2>
      <p>
        ${t("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${o?t("After this one you have {left} left, of at most {most}.",i):t("You have {left} left, of at most {most}.",i)}
        ${x("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(Ne/c))}
        <progress value=${a/s}></progress>
      </label>
      ${ws(n)}
    </section>
  `}function ws({away_until:e,bank_seconds:n}){if(e){let s=()=>f("DELETE /v1/me/vacation",{});return r`<div class="actions">
      ${V(t("I am back"),s,{kind:"primary"})}
    </div>`}if(n<ea)return r`<p class="note">
      ${t("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let o=et(s=>f("PUT /v1/me/vacation",{},{seconds:s.seconds("seconds"),only_if_present:!0})),a=Cn(t("Time away"),"seconds",{units:[Ne,Le],min:ea,max:n,optional:!0,hint:t("Leave it empty to use all that you have. Coming back early returns the rest.")});return H(a,t("Start vacation"),o)}var ys=[["account",t("Account"),Zo],["notifications",t("Notifications"),ta],["privacy",t("Privacy"),Qo],["safety",t("Safety"),async()=>(await De()).safetySection()],["vacation",t("Vacation"),na],["apps",t("Apps"),async()=>(await De()).appsSection()],["tokens",t("Tokens"),io]],oa=()=>ys.filter(([e])=>e!=="tokens"||!z());async function Ve({params:{section:e="account"},signal:n}){let[,o,a]=oa().find(([i])=>i===e)??[];if(!o||!a)return tt(404);if(!_())return tt(401);let s=await a(n),c=oa().map(([i,l])=>r`<a href="/settings/${i}" aria-current=${i===e?"page":m}
        >${l}</a
      >`);return{title:o,view:()=>r`
      <div class="narrow stack">
        <h1>${t("Settings")}</h1>
        <nav class="tabs" aria-label=${t("Settings")}>
          ${c}<a href="/groups">${t("Groups")}</a>
        </nav>
        ${s()}
      </div>
    `}}async function aa({signal:e}){let[n,o,a]=await Promise.all([E(),Ht("GET /v1/games",{status:"open",limit:50}),Ht("GET /v1/games",{visibility:"public",status:"running",limit:10})]);lt(e);let s=z()?t("Nobody in your groups is waiting. Open a table, and they can join it."):t("Nobody is waiting. Open a table, and others can join it."),c=()=>r`
    <h2>${t("Games to watch")}</h2>
    ${Ct(a.items,n,t("No public game is being played now."))} ${Ft(a)}
  `;return{title:t("Tables"),view:()=>r`
      <header class="heading">
        <h1>${t("Tables")}</h1>
        <a class="button primary" href="/new?public">${A("plus")}${t("Open a table")}</a>
      </header>
      ${Ct(o.items.filter($s),n,s)} ${Ft(o)}
      ${z()?m:c()}
    `}}var $s=e=>Jt(e)>0&&(e.visibility==="public"||e.you===null&&!ht(e));var vs=100,sa=({story:e,lines:n})=>r`
  <div class="feed" role="group" aria-label=${t("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-vs).map(o=>{let{seat:a,text:s,isUndone:c}=o;return r`<li
          class="${a===null?"milestone":""} ${n.includes(o)?"new":""}"
        >
          ${a===null?m:dt(a)}
          ${c?r`<s>${s}</s> <small>${t("taken back")}</small>`:r`<span>${s}</span>`}
        </li>`})}
    </ol>
  </div>
`;var ee=(e,n,o)=>r`<a class="button" href=${e}>${A(n)}${o}</a>`;function ra(e,n,o){let{game:a}=e;return r`
    <div class="menu">
      <div class="actions">
        ${ee(`/rules/${n.key}`,"book-open",t("Rules"))}
        ${ee(`/learn/${n.key}`,"lightbulb",t("Learn to play"))}
        ${ee(`/games/${a.id}/replay`,"history",t("Replay"))}
        ${a.ladder_id?ee(`/ladders/${a.ladder_id}`,"trophy",t("Ladder")):m}
        ${a.tournament_id?ee(`/tournaments/${a.tournament_id}`,"trophy",t("Tournament")):m}
        ${a.visibility==="public"?go(`/games/${a.id}`,n.name):m}
        ${e.isPlaying?[to(e,o),ks(e,o)]:m}
      </div>
      <ul class="plain">
        ${a.seats.map(s=>{let c=ot(a,s.seat),i=s.time_outs?x("{count} time-out","{count} time-outs",s.time_outs):"";return r`<li>
            ${s.username?r`<a href=${ae(s.username)}>${c}</a>`:c}
            <small>${pe(s)??i}</small>
            ${s.bot_level?m:fe(s,a.id)}
          </li>`})}
      </ul>
      ${Ke(a,n)}
    </div>
  `}var Ke=(e,n)=>no([[t("Clock"),fn(e.clock)],[t("If it runs out"),_s(e.time_outs_to_forfeit)],[t("Take-backs"),e.allows_take_backs?t("Allowed, unless something hidden has been seen since"):t("Not allowed")],[t("Who can watch"),bs(e)],...zn(n,e.options),...e.seeded?[[t("Deal"),t("May be known: chosen, or restored from a backup")]]:[]]);function bs({sealed:e,visibility:n,creator_id:o}){return e?t("Only the players, until the round ends"):n==="public"?t("Anyone"):o?t("Only the players"):t("Only members and organisers")}var _s=e=>x("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function ks(e,n){let o={title:t("Resign this game?"),text:e.game.seats.length>2?t("You will rank below everyone who stays. If others play on, a bot takes your seat."):t("The game ends, and you lose it."),yes:t("Resign")},a=async()=>{e.accept(await f("POST /v1/games/{game_id}/resign",e.where)),n()};return b(t("Resign"),()=>Mt(o,a),{icon:"flag"})}var Qe=({tournament_id:e,cancel_reason:n})=>!!e||n==="reseated";async function ia(e){let n={},o=yt(async()=>{let{game:s}=e;s.status==="running"||!Qe(s)||!e.mySeat||(N.whenAnyComes(a,e.signal),n=await(s.tournament_id?Ts(s.tournament_id,s):Ss(s)),O())}),a=()=>{st(o,e.signal).catch(()=>{})};return e.listeners.push(({type:s})=>{(s==="game_finished"||s==="game_cancelled")&&e.refresh().then(a)}),await o(),{view(){let{game:s}=e,{note:c,gameId:i}=n,l=s.cancel_reason==="reseated",p=r`<a class="button primary" href="/games/${i}"
        >${l?t("The new game"):t("Next game")}</a
      >`,u=r`<a class="button ${i?"":"primary"}" href=${rt(s)}
        >${s.tournament_id?t("Tournament"):t("Ladder")}</a
      >`;return r`
        ${c?r`<p class="note" role="status">${c}</p>`:m}
        ${q(i,r`<div class="actions">${i?p:m}${u}</div>`)}
      `}}}async function Ts(e,n){let{your_game_id:o,you:a,status:s}=await f("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return o&&o!==n.id?{gameId:o}:s==="finished"?{note:t("The tournament has finished.")}:s!=="running"?{}:a?.status==="active"?{note:t("Any next game will show here.")}:{note:t("You are no longer in the tournament.")}}async function Ss(e){let n={ladder_id:e.ladder_id??"",mine:!0,status:"running"},o=({account_id:c})=>e.seats.some(i=>i.account_id===c),{items:a}=await f("GET /v1/games",n);return{gameId:a.find(c=>c.created_at>e.created_at&&c.seats.every(o))?.id}}var[Os,As]=["(min-width: 900px) and (min-height: 600px)","Escape"],Je=()=>matchMedia(Os).matches,Ae=class{#t=null;constructor(n,o){this.usual=n,o.addEventListener("abort",()=>Me(this.close))}open(n){this.#t=n,Je()||Mn(this.close),O()}isOpen(n){return this.#t===n}close=()=>{this.#t=null,Me(this.close),O()};tab(n){let o=this.#e===n,a=o?0:n.unread?.()??0,s=a?x("{panel}, {count} unread","{panel}, {count} unread",a,{panel:n.name}):n.name,c=()=>this.isOpen(n)?this.close():this.open(n);return r`<span class="tab">
      ${W(n.icon,s,c,{pressed:o})}
      ${a?r`<span class="count" aria-hidden="true">${a}</span>`:m}
    </span>`}view(){let n=this.#e;if(!n)return m;let o=a=>a.key===As&&this.close();return r`
      <section class="panel" aria-label=${n.name} @keydown=${o}>
        <header>
          <h2>${n.name}</h2>
          ${W("x",t("Close"),this.close)}
        </header>
        ${n.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Je()}get#e(){return this.#t??(Je()?this.usual():null)}};async function ca(e){let n=null,o=e.game.rematch_id,a=yt(async()=>{!o||!e.mySeat||(N.whenAnyComes(s,e.signal),n=await f("GET /v1/games/{game_id}",{game_id:o}),O())}),s=()=>{st(a,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(o=u.data.game_id,s())}),await a();let c=u=>()=>u().finally(a),i=u=>Y(`/games/${u.id}`),l=b(t("Rematch"),c(()=>f("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function p(u){let d=r`<a class="button primary" href="/games/${u.id}"
      >${t("Go to the rematch")}</a
    >`,h=c(()=>ve(u));if(u.status==="cancelled")return[t("The rematch is off. {reason}.",{reason:ge(u)}),l];if(u.status==="finished")return[t("The rematch has been played."),d];if(u.status==="running")return[t("The rematch has started."),d];if(!ht(u))return[t("The rematch waits for {names}.",{names:it(we(u))}),d,b(Qt(u)?t("Call it off"):t("Decline"),h)];let g=u.seats.find($=>$.account_id===u.creator_id)?.username??"",v=c(()=>$e(u).then(i));return[`${t("{name} offers a rematch.",{name:g})} ${ye(u)}`,b(t("Accept"),v,{kind:"primary"}),b(t("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||o&&!n)return m;if(!e.game.allows_rematch)return m;let[u,...d]=n?p(n):["",l];return r`
        ${u?r`<p class="note" role="status">${u}</p>`:m}
        ${q(u,r`<div class="actions">${d}</div>`)}
      `}}}function la(e,n){let o=e.annulled?null:e.result,a=e.you!==null&&o&&Kt(e)[e.you]===1,s=e.result?t("The game counts for nothing."):t("The game has no result.");return r`
    <section class="ending ${a?"won":""}" aria-label=${t("Result")}>
      <h2 role="status">${a?A("trophy"):m}${he(e)}</h2>
      ${e.sealed?r`<p class="faint">${t("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:m}
      ${o?xs(e,o,n):r`<p>${s} ${Jn(e)}</p>`}
    </section>
  `}function xs(e,{reason:n},o){let{correction:a}=e,s=Kt(e),c=o.resultColumns(e,e.state),i=e.seats.toSorted((l,p)=>s[l.seat]-s[p.seat]);return r`
    <p class="faint">${Qn(e,n)} ${o.resultNote?.(e,e.state)}</p>
    ${a?r`<p>${gt("result_corrected",a.reason)}</p>`:m}
    <table>
      <thead>
        <tr>
          <th>${t("Place")}</th>
          <th>${t("Player")}</th>
          ${c.map(({heading:l})=>r`<th class="number">${l}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(l=>r`<tr>
              <td>${re(s[l.seat])}</td>
              <th scope="row">${ot(e,l.seat)} <small>${pe(l)}</small></th>
              ${c.map(({cells:p})=>r`<td class="number">${p[l.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Ze(e){if(_()?.guest??!0)return;let{last_notification_id:n}=await f("GET /v1/me/overview",{}),o=String(Math.max(0,Number(n)-Ot)),{items:a}=await f("GET /v1/me/notifications",{after:o,limit:Ot});return a.findLast(({type:s,game_id:c})=>s==="player_substituted"&&c===e)}var ma=({text:e})=>t("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),ua=(e,n="")=>r`<a class="button ${n}" href=${rt(e)}
    >${e.tournament_id?t("Tournament"):t("Ladder")}</a
  >`,da=e=>r`
  <div class="note compact">
    <span role="alert">${ma(e)}</span>${ua(e,"small")}
  </div>
`,pa=e=>le(t("You no longer have this seat"),`${t("Only its players can open this game until the round ends.")} ${ma(e)}`,ua(e,"primary"));async function ha({params:{code:e},signal:n}){let[o,a]=await Promise.all([f("GET /v1/join/{code}",{code:e}).catch(Is),E(),Et()]);if(!o)return le(t("This link is no longer open"),t("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),_()?m:r`<a class="button" href=${Z("/sign-in")}
            >${t("Sign in, if it is for your group")}</a
          >`);let s=a.find(({key:l})=>l===o.title),c=()=>Y(`/games/${o.id}`,{replace:!0});(o.you!==null||ht(o))&&!n.aborted&&c(),o.status==="open"&&lt(n);let i=async()=>{await nt(),await f("POST /v1/join/{code}",{code:e}).catch(Es),await c()};return{title:t("An invitation"),view:()=>ga(o,s,i)}}function Is(e){if(e instanceof Tt&&e.status===404)return null;throw e}async function Es(e){throw await ct(),e}function fa({game:e,mySeat:n},o,a){if(e.status!=="open"||!n)return ga(e,o,async()=>{await nt(),await $e(e),await Y(location.pathname)});let s={date:F(e.expires_at??""),names:it(we(e))},c=Jt(e)||ht(e)?t("The game starts when every seat is taken. The table is open until {date}.",s):t("Waiting for {names} to accept. The table is open until {date}.",s),i=r`<section class="card talk">
    <h2>${t("Chat")}</h2>
    ${a.view()}
  </section>`;return vt(e,o,c,Ps(e),i)}function ga(e,n,o){let a=r`<a class="button" href="/new?title=${n.key}">${t("Start another")}</a>`;if(wo(e)){let i=t("This table closed before its game began. {reason}.",{reason:ge(e)});return vt(e,n,i,Gt(a))}if(e.status!=="open"){let i=e.status==="running"?t("Every seat was taken, and the game has started."):t("This table's game is over."),l=r`<a class="button primary" href="/games/${e.id}">${t("See the game")}</a>`;return vt(e,n,i,Gt(l,a))}let s=r`<p class="faint">${ye(e)}</p>`;if(ht(e)){let i=b(t("Decline"),()=>wa(e)),l=Gt(b(t("Accept"),o,{kind:"primary"}),i);return vt(e,n,t("A seat is kept for you."),[s,l])}if(!Jt(e))return vt(e,n,t("Every seat is taken, or kept for someone."),Gt(a));if(K())return vt(e,n,t("This table has room for you."),Pt());let c=X("You will play as a guest. Or <link>sign in</link> first.",{link:i=>r`<a href=${Z("/sign-in")}>${i}</a>`});return vt(e,n,t("This table has room for you."),[s,Gt(b(t("Take a seat"),o,{kind:"primary"})),_()?m:r`<p class="faint">${c}</p>`])}var wa=e=>ve(e).then(()=>Y("/"));function Ps(e){let n=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,o=Qt(e)?{title:t("Call off this table?"),text:t("It closes for everyone, and its link and invitations stop working."),yes:t("Call off")}:{title:t("Leave this table?"),text:n?t("Someone else can then take your seat."):t("If everyone here was invited by name, the table closes for all of them."),yes:t("Leave")},a=()=>navigator.share({url:n??""}).catch(()=>{}),s=Qt(e)?t("Call off the table"):t("Leave");return r`
    ${n?r`<h2>${t("Invite with this link")}</h2>
            ${Nn(t("Invitation link"),n)}`:m}
    ${Gt(n&&"share"in navigator?b(t("Share"),a,{kind:"primary"}):m,b(s,()=>Mt(o,()=>wa(e))))}
  `}var Gt=(...e)=>r`<div class="actions">${e}</div>`;function Ls(e,{status:n}){return n==="declined"?t("Declined"):e.status!=="open"||n==="open"?"":n==="invited"?t("Invited"):t("Ready")}var vt=(e,n,o,a,s)=>r`
  <div class="narrow stack">
    <header>
      <h1>${n.name}</h1>
      <p class="faint" role="status">${o}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${t("Seats")}>
        ${e.seats.map(c=>r`<li>${ot(e,c.seat)}<small>${Ls(e,c)}</small></li>`)}
      </ul>
      ${a}
    </section>
    ${s}
    <section class="card">
      <h2>${t("At this table")}</h2>
      ${Ke(e,n)}
      <a href="/rules/${n.key}">${t("Read the rules")}</a>
      <a href="/learn/${n.key}">${t("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var ya=(e,n)=>[Ns(e),Rs(e),Ms(e),Ys(e,n)],$a=({events:e})=>e.filter(n=>n.type==="organiser_ruled");function Ns(e){if(!e.game.clocks_paused||e.game.status!=="running")return m;let n=$a(e).findLast(({data:o})=>o.ruling==="clocks_paused")?.data.reason;return r`<div class="note compact">
    <span role="status"
      >${t("The clocks are paused, but you can play on.")}
      ${n?t("Reason: {reason}",{reason:n}):""}</span
    >
  </div>`}function Rs(e){let{game:n,mySeat:o,drafts:a}=e,s=$a(e).at(-1);if(!s||!o)return m;let{ruling:c,reason:i}=s.data,l=c==="clocks_paused"||c==="result_corrected",p=n.status==="running"?o.last_turn_seq:0;return l||s.seq<=Math.max(p,a.get("ruling-seen")??0)?m:Xe(gt(c,i),()=>a.set("ruling-seen",s.seq),"")}var Xe=(e,n,o="warning")=>r`
  <div class="note compact ${o}">
    <span role="alert">${e}</span>${W("x",t("Dismiss"),n)}
  </div>
`;function Ms({game:e}){let n=kn(e.id);return n?Xe(n,()=>Tn(e.id)):m}function Ys({game:e,isPlaying:n,drafts:o},{lines:a}){let s=a.filter(({seq:p,events:u})=>u[0].type==="timed_out"&&p>(o.get("time-out-seen")??0)),c=(s.find(p=>p.seat===e.you)??s.at(-1))?.seat??-1;if(!n||e.seats[c]?.status!=="playing")return m;let i=e.time_outs_to_forfeit-e.seats[c].time_outs,l=c===e.you?x("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):x("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:pt(e,c)});return Xe(l,()=>o.set("time-out-seen",s[s.length-1].seq))}async function va(e){try{return await Cs(e)}catch(n){let a=n instanceof Tt&&n.status===404&&await Ze(e.params.id);if(!a)throw n;return pa(a)}}async function Cs({params:e,signal:n}){let[o]=await Promise.all([f("GET /v1/games/{game_id}",{game_id:e.id}),E()]),[{title:a,client:s,map:c},i]=await Promise.all([_e(o),bo.open(o,n)]),l=!i.mySeat&&i.events.some(({type:y})=>y==="seat_moved"),[p,u,d]=await Promise.all([ca(i),ia(i),l&&Ze(o.id)]),h=s.play(i,c),[g,v]=[new ko(i),new Bt(i,s,c)],$={name:t("Chat"),icon:"message-circle",view:()=>g.view(),unread:()=>g.unread},w={name:t("Moves"),icon:"history",view:()=>sa(v)},S={name:t("Game menu"),icon:"ellipsis-vertical",view:()=>ra(i,a,I.close)},I=new Ae(()=>i.hasCompany&&i.game.chat!=="off"?$:w,n);i.listeners.push(({type:y})=>{["game_finished","game_cancelled"].includes(y)&&(I.isOpen(S)&&I.close(),I.hidesTheBoard&&R(t("The game is over.")))});let C=()=>r`
    ${la(i.game,s)} ${h.dock()}
    <div class="actions closing">
      ${Qe(i.game)?u.view():p.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?t("Review"):t("Replay")}</a
      >
    </div>
  `;function bt(){let{game:y}=i,B=[i.hasCompany?I.tab($):m,I.tab(w),I.tab(S)];return r`
      <div class="table ${y.status==="running"?"":"over"}">
        ${Nt(...Bs(y),ut(a),de(a,y),[Gs(y),B])}
        <div class="banners">
          ${d?da(d):m} ${Xn(i)}
          ${ya(i,v)}
        </div>
        ${I.view()} ${Rt(y,y.state,y.waiting_on,s)}
        ${v.view(()=>I.open(w))} ${oe(()=>xt(h.scene(v.news)))}
        <section class="dock" aria-label=${t("Your move")}>
          ${y.status==="running"?h.dock():C()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:a.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:y,game_id:B,tournament_id:P}){return y==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&P===i.game.tournament_id:y!=="invited"?!1:(await i.refresh(),B===i.game.rematch_id)},view:()=>i.game.state?bt():fa(i,a,g)}}var Bs=({tournament_id:e})=>e?[`/tournaments/${e}`,t("Back to the tournament")]:["/",t("My games")];function Gs(e){let n=Zn(e);if(!n.length)return m;let o=x("{count} other game waits for you","{count} other games wait for you",n.length);return r`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${n[0].id}"
      aria-label=${o}
      title=${o}
    >
      ${A("layers")}
    </a>
    <span class="count" aria-hidden="true">${n.length}</span>
  </span>`}var Ws=12,xe=class{constructor(n,o,a){this.game=n,this.players=o.filter(({chances:s})=>s.length>1),this.show=a,this.seat=this.players[0]?.seat}turnTo(n){this.players.some(o=>o.seat===n)&&(this.seat=n)}view(n){let o=this.players.find(({seat:d})=>d===this.seat);if(!o)return m;let{seat:a,chances:s}=o,c=s.findLastIndex(d=>d.version<=n),i=s[Math.max(0,c)],l=t("Turn {number}: {chance} to win",{number:i.version,chance:dn(i.win_chance)}),p=({target:d})=>this.show(s[+d.value].version),u=d=>this.#e(d,o);return r`<figure class="chance-graph seat-${a}">
      <figcaption>
        <span>${l}</span>
        ${this.players.map(d=>this.#t(d.seat))}
      </figcaption>
      <div class="scale" aria-hidden="true">
        ${[1,.5,0].map(d=>r`<span>${se(d)}</span>`)}
      </div>
      <div class="plot" @pointerdown=${u} @pointermove=${u}>
        ${Ds(o,Math.max(0,c))}
        <input
          type="range"
          aria-label=${t("Chance to win, turn by turn: {name}",{name:pt(this.game,a)})}
          aria-valuetext=${l}
          max=${s.length-1}
          .value=${ne(String(Math.max(0,c)))}
          @input=${p}
        />
      </div>
    </figure>`}#t(n){return b(dt(n),()=>this.turnTo(n),{kind:"quiet",label:t("Show the graph of: {name}",{name:pt(this.game,n)}),pressed:n===this.seat})}#e({buttons:n,clientX:o,currentTarget:a,type:s},c){if(!n)return;let{left:i,width:l}=a.getBoundingClientRect(),p=c.chances.length-1,u=$t((o-i)/l,0,1)*p,d=s==="pointerdown"?Ws*p/l:0,[h]=ba(c).filter(g=>Math.abs(g-u)<d).sort((g,v)=>Math.abs(g-u)-Math.abs(v-u));this.show(c.chances[h??Math.round(u)].version)}},ba=({chances:e,costliest:n})=>n.map(o=>e.findIndex(({version:a})=>a===o.version));function Ds(e,n){let o=e.chances.map(({win_chance:i},l)=>`${l},${(100*(1-i)).toFixed(1)}`),a=o.length-1,s=i=>i.map(l=>`M${o[l]}h0`).join(""),c={area:`M0,100L${o.join("L")}V100Z`,even:`M0,50H${a}`,cursor:`M${n},0V100`,trace:`M${o.join("L")}`,costly:s(ba(e)),now:s([n])};return r`<svg viewBox="0 0 ${a} 100" preserveAspectRatio="none" aria-hidden="true">
    ${Object.entries(c).map(([i,l])=>sn`<path class="graph-${i}" d=${l} />`)}
  </svg>`}var js=700,Us=(e,n)=>$t(Math.round(100*e)-Math.round(100*(e-n)),1,99)/100,Ie=class{#t=null;graph=null;constructor(n,o,a,s){this.game=n,this.signal=o,this.show=a,this.inWords=s}get isAskedFor(){return this.#t!==null}turnAt(n){return this.#n.flatMap(({seat:o,costliest:a})=>a.map(s=>({...s,seat:o}))).find(o=>o.version===n)}verdict(n){let o=this.turnAt(n);if(!o)return m;let{seat:a,played:s,better:c,win_chance:i,cost:l,trust:p,reason:u,drawback:d}=o,h={high:t("Better"),medium:t("Probably better"),low:t("Perhaps better")}[p];return r`<div class="verdict" role="status">
      ${ot(this.game,a)}
      ${We("played",L("the move that was made","Played"),this.inWords(s),i-l,d)}
      ${We("better",h??t("Better"),this.inWords(c),i,u)}
    </div>`}view(n){let o=this.#t;if(this.game.status!=="finished")return m;if(this.game.sealed)return r`<small
        >${t("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!o){let a=async()=>{await this.ask();let s=this.#n.find(({costliest:c})=>c.length);s&&this.#e(s.seat,s.costliest[0].version)};return b(t("Review with the coach"),a,{icon:"lightbulb"})}return o.status!=="ready"?r`<label class="waiting">
        ${t("The coach is going over the game…")} <progress value=${o.progress}></progress>
        <small
          >${t("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:r`<section class="review" aria-label=${t("The costliest turns")}>
      <small>${t("The turns that lost most of the chance to win:")}</small>
      ${this.#n.map(a=>this.#o(a,n))}
    </section>`}secondTry(n){return this.turnAt(n)?.seat!==this.game.you?m:r`<a class="button small" href="/games/${this.game.id}/mistakes/${n}"
      >${A("rotate-ccw")}${t("Try this turn again")}</a
    >`}async ask(){let n={game_id:this.game.id};for(await nt(),this.#t=await f("POST /v1/games/{game_id}/review",n);this.#t.status==="pending";){O(),await wt(js),this.signal.throwIfAborted();let o=()=>f("GET /v1/games/{game_id}/review",n);this.#t=await st(o,this.signal)}if(this.#t.status==="ready")return this.graph=new xe(this.game,this.#n,this.show),O();throw this.#t=null,new Tt({status:500,detail:t("The coach could not finish. Ask again.")})}#e(n,o){this.graph?.turnTo(n),this.show(o)}get#n(){let n=({seat:o})=>+(o===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((o,a)=>n(a)-n(o))}#o({seat:n,costliest:o},a){let s=o.map(({version:c,cost:i,win_chance:l})=>b(t("Turn {number}: −{loss}",{number:c,loss:se(Us(l,i))}),()=>this.#e(n,c),{kind:"small",pressed:c===a}));return r`<div class="actions">
      ${ot(this.game,n)}
      ${s.length?s:r`<small>${t("The coach found nothing to improve.")}</small>`}
    </div>`}};var Hs=900,qs=400;async function _a({params:e,query:n,signal:o}){let a={game_id:e.id},s=await f("GET /v1/games/{game_id}",a),c=$t(Math.trunc(Number(n.get("turn")))||1,1,s.version),i=T=>f("GET /v1/games/{game_id}/versions/{version}",{...a,version:T}),[{title:l,client:p,map:u},d,h]=await Promise.all([_e(s),M("GET /v1/games/{game_id}/events",a,1e3),i(c)]),g=new Map([[c,h]]),v=ke(s,d,p,u),[$,w]=[c,h],S=null,I=yt(async()=>{let T=$;w=g.get(T)??await st(()=>i(T),o),g.set(T,w),O()}),C=yt(async()=>{let T=`?turn=${$}${P.isAskedFor?"&review":""}`;o.aborted||history.replaceState(history.state,"",T),await wt(qs)});function bt(T){return $=$t(T,1,s.version),C(),O(),I().catch(jt=>o.aborted||Promise.reject(jt))}function y(T){S=null,bt(T)}async function B(){let T=S={};for($===s.version&&($=0);S===T&&$<s.version&&!o.aborted;)await bt($+1),await wt(Hs);S===T&&(S=null),O()}let P=new Ie(s,o,y,T=>p.turnInWords(u,T));n.has("review")&&_()&&!s.sealed&&P.ask().catch(_o);let G=()=>r`
    <div class="actions transport">
      ${W("chevron-left",t("Previous turn"),()=>y($-1),{repeats:!0})}
      ${S?W("pause",L("replay","Pause"),()=>y($)):W("play",L("replay","Play"),()=>{B()})}
      ${W("chevron-right",t("Next turn"),()=>y($+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${t("Turn")}
        min="1"
        max=${s.version}
        .value=${ne(String($))}
        @input=${({target:T})=>y(+T.value)}
      />
      <small>${t("{number} of {total}",{number:$,total:s.version})}</small>
    </div>
  `;function Dt(T){let jt=d.filter(at=>["resigned","forfeited"].includes(at.type)&&at.version>T),J=s.seats.map(at=>jt.some(Ut=>Ut.seat===at.seat)?{...at,status:"playing"}:at);return{...s,seats:J}}function j(){let{state:T,secrets:jt,version:J,waiting_on:at}=w,Ut=P.turnAt(J),nn=Ut?[]:v.filter(_t=>_t.events[0].version===J),Aa=nn.flatMap(_t=>_t.events.map(Pe=>({event:Pe,delay:0}))),on={game:s,state:T,secrets:jt,news:Aa,verdict:Ut},xa=r`<p class="caption" aria-live=${S?"off":"polite"}>
      ${nn.map(({text:_t,isUndone:Pe})=>Pe?t("{turn} It was taken back later.",{turn:_t}):_t).join(" ")}
    </p>`;return r`
      <div class="table replay">
        ${Nt(`/games/${s.id}`,t("Back to the game"),ut(l),de(l,s),null)}
        ${Rt(Dt(J),T,at,p)}
        ${oe(()=>xt(p.scene(u,on)))}
        <section class="dock" aria-label=${t("Replay")}>
          ${P.graph?.view(J)} ${Ut?P.verdict(J):xa}
          <div class="more">
            ${P.secondTry(J)} ${P.view(J)} ${p.details(u,on)}
          </div>
          ${G()}
        </section>
      </div>
    `}return{title:t("Replay of {title}",{title:l.name}),fullScreen:!0,view:j}}var ka={"/":Lo,"/new":Fo,"/tables":aa,"/join/:code":ha,"/games/:id":va,"/games/:id/replay":_a,"/games/:id/mistakes/:version":k("openMistake"),"/puzzles/:title":k("openPuzzle"),"/puzzles/:title/:id":k("openPuzzle"),"/ladders":k("openLadders"),"/ladders/new":k("openNewLadder"),"/ladders/:id":k("openLadder"),"/ladders/:id/organise":k("openOrganising"),"/ladders/:id/members/:username":k("openMember"),"/tournaments":k("openTournaments"),"/tournaments/new":k("openNewTournament"),"/tournaments/:id":k("openTournament"),"/tournaments/:id/settings":k("openTournamentSettings"),"/tournaments/:id/organise":k("openTournamentOrganising"),"/invitation/:code":k("openInvitationLink"),"/groups":k("openGroups"),"/groups/:id":k("openGroup"),"/imports/:id":k("openImport"),"/players/:username":zo,"/inbox":qo,"/settings":Ve,"/settings/:section":Ve,"/admin":k("openAdmin"),"/admin/:section":k("openAdmin"),"/admin/:section/:item":k("openAdmin"),"/rules/:title":Ko,"/learn/:title":Eo,"/oauth/authorize":k("openAuthorization"),"/device":k("openDeviceApproval"),"/sign-in":uo,"/sign-up":po,"/about":k("openAbout"),"/about/:document":k("openAbout"),"/setup":k("openSetup"),"/setup/:step":k("openSetup"),"/forgot-password":ho};var Fs=Gn("icons/icon.svg"),Ee={"/ladders":t("Ladders"),"/tournaments":t("Tournaments")},tn=!1;kt(()=>tn=!1);function Ta(){let{page:e,key:n,isLoading:o}=qt(),a=N.gamesAwaitingMe().length,s=Be(),c=e?t("{page} · {site}",{page:e.title,site:s}):s;return document.title=a?`(${a}) ${c}`:c,r`
    ${e&&!e.fullScreen?Vs(a):m}
    <div class="loading" ?hidden=${!o}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?co():m}
      ${e&&location.pathname in Ee?Ks():m}
      ${q(n,e?.view())} ${e&&!e.fullScreen?lo():m}
    </main>
    <div class="notices" role="status">
      ${un()?r`<p class="toast">${A("wifi-off")} ${t("Reconnecting…")}</p>`:m}
      ${an()&&!tn&&!e?.tellsOfSigningOut?zs():m}
      ${bn()}
    </div>
  `}async function Sa(e){let n=U(e),o=n!==location.pathname&&await jo(e);o&&(await qt().page?.tellsOf?.(e)||R(o,n))}function zs(){let e=()=>{tn=!0,O()};return r`<p class="toast">
    <span>${t("You have been signed out.")}</span>
    <a href=${Z("/sign-in")}>${t("Sign in")}</a>
    <button aria-label=${t("Dismiss the message")} @click=${e}>${A("x")}</button>
  </p>`}function Vs(e){return r`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${Fs} alt="" width="32" height="32" /><bdi>${Be()}</bdi></a
      >
      ${mo()}
      <nav aria-label=${t("Main")}>
        ${Wt("/","house",L("the home page, in a short tab","Play"),e)}
        ${Wt("/tables","users",t("Tables"))}
        ${Wt("/ladders","trophy",L("a short tab","Compete"))}
        ${_()?[Wt("/inbox","bell",t("Inbox"),N.unread),Wt("/settings","settings",t("Settings"))]:Wt("/sign-in","user",t("Sign in"))}
      </nav>
    </header>
  `}var Ks=()=>r`
  <nav class="tabs" aria-label=${t("Ways to compete")}>
    ${Object.entries(Ee).map(([e,n])=>r`<a href=${e} aria-current=${e===location.pathname?"page":m}>${n}</a>`)}
  </nav>
`;function Wt(e,n,o,a=0){let s=`/${location.pathname.split("/")[1]}`,c=s===e||s in Ee&&e in Ee;return r`
    <a href=${e} aria-current=${c?"page":m}>
      ${A(n)}<span>${o}</span>
      ${a?r`<span class="count">${a>99?"99+":a}</span>`:m}
    </a>
  `}var Oa=1e3,Qs=6e5;qn();ue();Ln();cn(Ta);var en=Yn(ka);vn(Sa);_n();kt(({here:e})=>e?O():ct());kt(()=>En()?.private&&Pn().catch(()=>{}));kt(ue);addEventListener("resize",O);setInterval(()=>document.hidden||ln(),Oa);en.then(()=>_()&&St().then(ue)).then(O,()=>{});en.then(Js);en.then(Zs).then(In).catch(()=>{});function Js(){let e=0;function n(){!(!document.hidden&&!qt().page?.fullScreen)||Date.now()<e+Qs||(e=Date.now(),ce().catch(()=>{}))}n(),setInterval(n,Oa)}async function Zs(){let e="/service-worker.js",{trustedTypes:n}=window,o=n?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(o?.createScriptURL("")??e)}
