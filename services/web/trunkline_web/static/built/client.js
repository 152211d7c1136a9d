// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var mo="trunkline.",uo=new Map;function mt(t){if(uo.has(t))return uo.get(t);try{return JSON.parse(localStorage.getItem(mo+t)??"null")}catch{return null}}function dt(t,e){try{e===null?localStorage.removeItem(mo+t):localStorage.setItem(mo+t,JSON.stringify(e)),uo.delete(t)}catch{uo.set(t,e)}}function po(t){let e=(n,s)=>n.flatMap(r=>r.startsWith(s)?r.slice(s.length):[]);try{return e(Object.keys(localStorage),mo+t)}catch{return e([...uo.keys()],t)}}var qi=t=>po("").filter(e=>e.includes(t));function Vi(t,e){for(let n of qi(t)){let s=n.replace(t,e);dt(s,mt(s)??mt(n)),dt(n,null)}}function Ki(t,e){addEventListener("storage",({key:n})=>(n===null||n===mo+t)&&e())}function ta(t){for(let e of qi(t))dt(e,null)}var ea=mt("credentials"),Ji=[],zi=!1;Ki("credentials",()=>Zi(mt("credentials"),!1));var Qe=()=>ea,zo=()=>zi;function ue(t,e=!0){dt("credentials",t),Zi(t,e)}function ee(t){Ji.push(t)}function Zi(t,e){let n=t?.token!==ea?.token;if(n&&(zi=!t&&!e),ea=t,n)for(let s of Ji)s({here:e})}var oa=globalThis,Qi=t=>t,Zo=oa.trustedTypes,Xi=Zo?Zo.createPolicy("lit-html",{createHTML:t=>t}):void 0,sa="$lit$",pe=`lit$${Math.random().toFixed(9).slice(2)}$`,ra="?"+pe,Lu=`<${ra}>`,en=document,fo=()=>en.createComment(""),go=t=>t===null||typeof t!="object"&&typeof t!="function",aa=Array.isArray,rc=t=>aa(t)||typeof t?.[Symbol.iterator]=="function",na=`[ 	
\f\r]`,ho=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,tc=/-->/g,ec=/>/g,Xe=RegExp(`>|${na}(?:([^\\s"'>=/]+)(${na}*=${na}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),nc=/'/g,oc=/"/g,ac=/^(?:script|style|textarea|title)$/i,ia=t=>(e,...n)=>({_$litType$:t,strings:e,values:n}),m=ia(1),E=ia(2),Ry=ia(3),St=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),sc=new WeakMap,tn=en.createTreeWalker(en,129);function ic(t,e){if(!aa(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Xi!==void 0?Xi.createHTML(e):e}var cc=(t,e)=>{let n=t.length-1,s=[],r,a=e===2?"<svg>":e===3?"<math>":"",i=ho;for(let c=0;c<n;c++){let l=t[c],d,p,h=-1,g=0;for(;g<l.length&&(i.lastIndex=g,p=i.exec(l),p!==null);)g=i.lastIndex,i===ho?p[1]==="!--"?i=tc:p[1]!==void 0?i=ec:p[2]!==void 0?(ac.test(p[2])&&(r=RegExp("</"+p[2],"g")),i=Xe):p[3]!==void 0&&(i=Xe):i===Xe?p[0]===">"?(i=r??ho,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,d=p[1],i=p[3]===void 0?Xe:p[3]==='"'?oc:nc):i===oc||i===nc?i=Xe:i===tc||i===ec?i=ho:(i=Xe,r=void 0);let w=i===Xe&&t[c+1].startsWith("/>")?" ":"";a+=i===ho?l+Lu:h>=0?(s.push(d),l.slice(0,h)+sa+l.slice(h)+pe+w):l+pe+(h===-2?c:w)}return[ic(t,a+(t[n]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),s]},yo=class t{constructor({strings:e,_$litType$:n},s){let r;this.parts=[];let a=0,i=0,c=e.length-1,l=this.parts,[d,p]=cc(e,n);if(this.el=t.createElement(d,s),tn.currentNode=this.el.content,n===2||n===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(r=tn.nextNode())!==null&&l.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let h of r.getAttributeNames())if(h.endsWith(sa)){let g=p[i++],w=r.getAttribute(h).split(pe),y=/([.?@])?(.*)/.exec(g);l.push({type:1,index:a,name:y[2],strings:w,ctor:y[1]==="."?Xo:y[1]==="?"?ts:y[1]==="@"?es:on}),r.removeAttribute(h)}else h.startsWith(pe)&&(l.push({type:6,index:a}),r.removeAttribute(h));if(ac.test(r.tagName)){let h=r.textContent.split(pe),g=h.length-1;if(g>0){r.textContent=Zo?Zo.emptyScript:"";for(let w=0;w<g;w++)r.append(h[w],fo()),tn.nextNode(),l.push({type:2,index:++a});r.append(h[g],fo())}}}else if(r.nodeType===8)if(r.data===ra)l.push({type:2,index:a});else{let h=-1;for(;(h=r.data.indexOf(pe,h+1))!==-1;)l.push({type:7,index:a}),h+=pe.length-1}a++}}static createElement(e,n){let s=en.createElement("template");return s.innerHTML=e,s}};function nn(t,e,n=t,s){if(e===St)return e;let r=s!==void 0?n._$Co?.[s]:n._$Cl,a=go(e)?void 0:e._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(t),r._$AT(t,n,s)),s!==void 0?(n._$Co??=[])[s]=r:n._$Cl=r),r!==void 0&&(e=nn(t,r._$AS(t,e.values),r,s)),e}var Qo=class{constructor(e,n){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:n},parts:s}=this._$AD,r=(e?.creationScope??en).importNode(n,!0);tn.currentNode=r;let a=tn.nextNode(),i=0,c=0,l=s[0];for(;l!==void 0;){if(i===l.index){let d;l.type===2?d=new kn(a,a.nextSibling,this,e):l.type===1?d=new l.ctor(a,l.name,l.strings,this,e):l.type===6&&(d=new ns(a,this,e)),this._$AV.push(d),l=s[++c]}i!==l?.index&&(a=tn.nextNode(),i++)}return tn.currentNode=en,r}p(e){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(e,s,n),n+=s.strings.length-2):s._$AI(e[n])),n++}},kn=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,n,s,r){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=n,this._$AM=s,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,n=this._$AM;return n!==void 0&&e?.nodeType===11&&(e=n.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,n=this){e=nn(this,e,n),go(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==St&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):rc(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&go(this._$AH)?this._$AA.nextSibling.data=e:this.T(en.createTextNode(e)),this._$AH=e}$(e){let{values:n,_$litType$:s}=e,r=typeof s=="number"?this._$AC(e):(s.el===void 0&&(s.el=yo.createElement(ic(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new Qo(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(e){let n=sc.get(e.strings);return n===void 0&&sc.set(e.strings,n=new yo(e)),n}k(e){aa(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,r=0;for(let a of e)r===n.length?n.push(s=new t(this.O(fo()),this.O(fo()),this,this.options)):s=n[r],s._$AI(a),r++;r<n.length&&(this._$AR(s&&s._$AB.nextSibling,r),n.length=r)}_$AR(e=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);e!==this._$AB;){let s=Qi(e).nextSibling;Qi(e).remove(),e=s}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},on=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,n,s,r,a){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=n,this._$AM=r,this.options=a,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=u}_$AI(e,n=this,s,r){let a=this.strings,i=!1;if(a===void 0)e=nn(this,e,n,0),i=!go(e)||e!==this._$AH&&e!==St,i&&(this._$AH=e);else{let c=e,l,d;for(e=a[0],l=0;l<a.length-1;l++)d=nn(this,c[s+l],n,l),d===St&&(d=this._$AH[l]),i||=!go(d)||d!==this._$AH[l],d===u?e=u:e!==u&&(e+=(d??"")+a[l+1]),this._$AH[l]=d}i&&!r&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Xo=class extends on{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},ts=class extends on{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},es=class extends on{constructor(e,n,s,r,a){super(e,n,s,r,a),this.type=5}_$AI(e,n=this){if((e=nn(this,e,n,0)??u)===St)return;let s=this._$AH,r=e===u&&s!==u||e.capture!==s.capture||e.once!==s.once||e.passive!==s.passive,a=e!==u&&(s===u||r);r&&this.element.removeEventListener(this.name,this,s),a&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},ns=class{constructor(e,n,s){this.element=e,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(e){nn(this,e)}},lc={M:sa,P:pe,A:ra,C:1,L:cc,R:Qo,D:rc,V:nn,I:kn,H:on,N:ts,U:es,B:Xo,F:ns},Bu=oa.litHtmlPolyfillSupport;Bu?.(yo,kn),(oa.litHtmlVersions??=[]).push("3.3.3");var sn=(t,e,n)=>{let s=n?.renderBefore??e,r=s._$litPart$;if(r===void 0){let a=n?.renderBefore??null;s._$litPart$=r=new kn(e.insertBefore(fo(),a),a,void 0,n??{})}return r._$AI(t),r};var he={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Me=t=>(...e)=>({_$litDirective$:t,values:e}),ne=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,s){this._$Ct=e,this._$AM=n,this._$Ci=s}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var Du={},fe=Me(class extends ne{constructor(){super(...arguments),this.ot=Du}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((s,r)=>s===this.ot[r]))return St}else if(this.ot===e)return St;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var{I:Yu}=lc,mc=t=>t;var uc=t=>t.strings===void 0,dc=()=>document.createComment(""),xn=(t,e,n)=>{let s=t._$AA.parentNode,r=e===void 0?t._$AB:e._$AA;if(n===void 0){let a=s.insertBefore(dc(),r),i=s.insertBefore(dc(),r);n=new Yu(a,i,t,t.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==t;if(c){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==i._$AU&&n._$AP(l)}if(a!==r||c){let l=n._$AA;for(;l!==a;){let d=mc(l).nextSibling;mc(s).insertBefore(l,r),l=d}}}return n},Ne=(t,e,n=t)=>(t._$AI(e,n),t),Gu={},Tn=(t,e=Gu)=>t._$AH=e,pc=t=>t._$AH,os=t=>{t._$AR(),t._$AA.remove()};var nt=Me(class extends ne{constructor(){super(...arguments),this.key=u}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(Tn(t),this.key=e),n}});var rn=Me(class extends ne{constructor(t){if(super(t),t.type!==he.PROPERTY&&t.type!==he.ATTRIBUTE&&t.type!==he.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!uc(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===St||e===u)return e;let n=t.element,s=t.name;if(t.type===he.PROPERTY){if(e===n[s])return St}else if(t.type===he.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(s))return St}else if(t.type===he.ATTRIBUTE&&n.getAttribute(s)===e+"")return St;return Tn(t),e}});var hc=(t,e,n)=>{let s=new Map;for(let r=e;r<=n;r++)s.set(t[r],r);return s},ut=Me(class extends ne{constructor(t){if(super(t),t.type!==he.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let s;n===void 0?n=e:e!==void 0&&(s=e);let r=[],a=[],i=0;for(let c of t)r[i]=s?s(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,s]){let r=pc(t),{values:a,keys:i}=this.dt(e,n,s);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],l=[],d,p,h=0,g=r.length-1,w=0,y=a.length-1;for(;h<=g&&w<=y;)if(r[h]===null)h++;else if(r[g]===null)g--;else if(c[h]===i[w])l[w]=Ne(r[h],a[w]),h++,w++;else if(c[g]===i[y])l[y]=Ne(r[g],a[y]),g--,y--;else if(c[h]===i[y])l[y]=Ne(r[h],a[y]),xn(t,l[y+1],r[h]),h++,y--;else if(c[g]===i[w])l[w]=Ne(r[g],a[w]),xn(t,r[h],r[g]),g--,w++;else if(d===void 0&&(d=hc(i,w,y),p=hc(c,h,g)),d.has(c[h]))if(d.has(c[g])){let b=p.get(i[w]),O=b!==void 0?r[b]:null;if(O===null){let _=xn(t,r[h]);Ne(_,a[w]),l[w]=_}else l[w]=Ne(O,a[w]),xn(t,r[h],O),r[b]=null;w++}else os(r[g]),g--;else os(r[h]),h++;for(;w<=y;){let b=xn(t,l[y+1]);Ne(b,a[w]),l[w++]=b}for(;h<=g;){let b=r[h++];b!==null&&os(b)}return this.ut=i,Tn(t,l),St}});var fc=()=>null,ca=!1,gc=0;function yc(t){fc=t,ss()}function S(){ca||(ca=!0,queueMicrotask(ss))}function ss(){ca=!1,gc++,la()}var rs=t=>fe([gc],t);function la(){let t=document.activeElement;sn(fc(),document.body),t&&!t.isConnected&&ma()}var ma=()=>da(".board .view","main");function da(...t){t.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var Wu=["named_co_organiser","pairings_ready","too_few_to_start"],ge=({ladder_id:t,tournament_id:e})=>t?`/ladders/${t}`:e&&`/tournaments/${e}`;function Wt(t){if(t.game_id)return`/games/${t.game_id}`;let e=ge(t);return e?Wu.includes(t.type)?`${e}/organise`:e:"/inbox"}var oe=t=>`/players/${encodeURIComponent(t)}`,as=(t,e)=>`/ladders/${t}/members/${encodeURIComponent(e)}`,bt=t=>`${t}?${new URLSearchParams({next:location.pathname})}`;function gt(t){let e=Promise.resolve(),n=null,s=()=>(n=null,e=t());return()=>n??=e.then(s,s)}var ye=document.documentElement.lang,is=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),wc=new Intl.PluralRules(ye),Hu=["zero","one","two","few","many","other"].filter(t=>wc.resolvedOptions().pluralCategories.includes(t)),o=(t,e={})=>ua(is[t]?.[0]??t,e),yt=(t,e,n={})=>ua(is[`${t}${e}`]?.[0]??e,n);function $(t,e,n,s={}){let r=is[t]??[],a=r[Hu.indexOf(wc.select(n))]??r.at(-1);return ua(a??(n===1?t:e),{count:n,...s})}var st=(t,e)=>(is[t]?.[0]??t).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,s)=>{if(s%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=e[r];return typeof i=="function"?i(a):i}),ua=(t,e)=>t.replace(/\{(\w+)\}/g,(n,s)=>e[s].toLocaleString(ye));var $c=0,pa=o("The game has moved on. Look at the board, and try again."),ju=o("Guests cannot do that. Sign up first: your games come with you."),Fu={account_suspended:o("That player's account is suspended."),already_away:o("Your vacation had already begun, so nothing was changed."),already_seated:o("You already have a seat at this table."),email_not_verified:o("Confirm your email address first, with the link that was sent to it."),game_full:o("Somebody has just taken the last seat."),game_not_open:o("This table is no longer open."),game_not_running:o("This game is not being played now."),guest_account:ju,guest_suspended:o("An admin has suspended this guest, so its games cannot come with you."),internal_error:o("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:o("This server sends no mail. Ask its host for help."),membership_changed:o("That membership has changed since the page was loaded, so nothing was done."),message_removed:o("An admin has removed that message."),no_email:o("Add an email address first."),not_enough_vacation:o("You do not have that much vacation left."),not_a_guest:o("You have signed up already."),not_your_turn:o("It is not your turn yet."),stale_version:pa,suspended:o("An admin has suspended this account. Ask whoever hosts the server."),too_large:o("That is too long to send."),unavailable:o("The server is unavailable for a moment. Try again soon."),validation_failed:o("That cannot be accepted. Load the page again, and try once more."),marker_first:o("A plan must begin with your marker."),turn_over:pa,wrong_phase:pa},L=class extends Error{constructor(e,n=0){super(ha(e)),this.status=e.status,this.code=e.code,this.isSuspension=e.code==="suspended",this.retryAfterSeconds=n,this.faults=e.faults??{}}get isPassing(){return this.status===$c||this.status===429||this.status>=500}},an=t=>t instanceof L&&t.isPassing,wo=()=>new L({status:$c});async function vc(t){let e=await t.json().catch(()=>({})),n=Number(t.headers.get("Retry-After"))||0;return new L({...e,status:t.status},n)}function ha({rule:t,code:e,detail:n}){return n?e==="too_late_to_correct"?`${o("It is too late for this correction, so the result stands.")} ${n}`:Fu[t??e??""]??Uu(n):o("The server cannot be reached. Check your connection, and try again.")}function Uu(t){return t.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||o("That cannot be done now.")}var qu=2e4,Vu=12e4,Ku=1e4,cs=new Map,bc=0,ls=()=>Date.now()+bc;async function f(t,e,n,s){let r=JSON.stringify([t,e,n]);t.startsWith("POST")&&(s??=Ju(r));try{let i=await(await Vt(t,e,AbortSignal.timeout(qu),n,s)).text().catch(()=>Promise.reject(wo()));return cs.delete(r),i&&JSON.parse(i)}catch(a){throw an(a)||cs.delete(r),a}}async function Vt(t,e,n,s,r){let[a,i]=t.split(" "),c=Qe()?.token,l=new Headers;c&&l.set("Authorization",`Bearer ${c}`),r&&l.set("Idempotency-Key",r),s&&l.set("Content-Type","application/json");let d=i.includes("/maps/")?"default":"no-store",p={method:a,headers:l,cache:d,signal:n,body:s?JSON.stringify(s):null},h=await fetch(zu(i,e),p).catch(()=>null);if(!h)throw wo();if(d==="no-store"&&Zu(h),h.ok)return h;throw h.status===401&&t!=="POST /v1/tokens"&&c===Qe()?.token&&ue(null,!1),await vc(h)}async function Pt(t,e,n=an){for(let s=0;;s++)try{return await t()}catch(r){if(!n(r))throw r;await _t(Math.max(fa(s),r.retryAfterSeconds*1e3)),e.throwIfAborted()}}var fa=t=>Math.min(Ku,500*2**t)*(.5+Math.random()/2);async function _t(t){let e=new AbortController;await new Promise(n=>{setTimeout(n,t),addEventListener("online",n,{signal:e.signal}),document.addEventListener("visibilitychange",n,{signal:e.signal})}),e.abort()}var ga=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Ju(t){let e=cs.get(t),n=e&&Date.now()-e.at<Vu?e.key:ga();return cs.set(t,{key:n,at:Date.now()}),n}function zu(t,e){let n=new Map(Object.entries(e).filter(([,r])=>r!=null)),s=t.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${s}?${new URLSearchParams([...n])}`:s}function Zu(t){let e=Date.parse(t.headers.get("Date")??"")-Date.now();e&&(bc=Math.abs(e)>3e3?e:0)}var Qu="trunkline-remembered=",k=()=>Qe()?.account??null,_c=gt(async()=>{if(k()||!document.cookie.includes(Qu))return;let t=await f("GET /v1/tokens/remembered",{});t.credentials&&!k()&&ue(t.credentials)}),we=gt(async()=>{k()||ue(await f("POST /v1/guests",{},wa()))});async function kc(t,e,{bringsGames:n}){let s=Qe(),r=s?.account.guest&&n?s:null,a={username:t,password:e,...wa(),guest_token:r?.token},i=await f("POST /v1/tokens",{},a);r?Vi(r.account.id,i.account.id):s?.account.guest?await f("POST /v1/me/delete",{},{}).catch(()=>{}):s&&await f("DELETE /v1/tokens/current",{}).catch(()=>{}),ue(i),s&&s.account.id!==i.account.id&&ta(s.account.id)}async function xc(t){if(!k())return ue(await f("POST /v1/accounts",{},{...t,...wa()}));await f("POST /v1/me/upgrade",{},t).then(Ac,async e=>{if(e instanceof L&&e.code==="not_a_guest"&&await cn(),k()?.username!==t.username||k()?.guest)throw e})}async function Tc(){await f("DELETE /v1/tokens/current",{}),ya()}async function Oc(){await f("DELETE /v1/tokens/remembered",{}),ya()}async function Sc(t){await f("POST /v1/me/delete",{},{password:t}),ya()}async function cn(){let t=await f("PUT /v1/tokens/remembered",{});return Ac(t),t}function ya(){let t=k();ue(null),t&&ta(t.id)}var wa=()=>({device:Xu(),remember:!0});function Ac(t){let e=Qe();e?.account.id===t.id&&ue({...e,account:t})}function Xu(){let t=s=>s.find(r=>navigator.userAgent.includes(r)),e=t(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=t(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?e?o("{browser} on {system}",{browser:e,system:n}):o("A browser on {system}",{system:n}):e??o("A browser")}var $a=35e3,Ec=new Set,Ic=()=>Ec.size>0;async function ms(t,e,n){let s=r=>{Ec[r?"add":"delete"](t),S()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await _t($a);let i=tp(n);try{let c=await t.connect(e,i.signal);s(!1),a||t.onResume();for await(let l of ep(c,i.heard))e=l.id,t.onItem(JSON.parse(l.data))}catch(c){if(c instanceof L&&!c.isPassing){t.onRefusal?.(c);break}c instanceof L?!n.aborted&&!document.hidden&&s(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await _t(fa(r))}s(!1)}function tp(t){let e=new AbortController,{signal:n}=e,s=Date.now(),r=0,a=()=>{clearTimeout(r),e.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,$a)};return i(),t.aborted&&a(),t.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-s>$a}}async function*ep(t,e){let n=t.body?.pipeThrough(new TextDecoderStream).getReader();for(let s="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;e();let a=(s+r.value).split(`

`);s=a.pop()??"";for(let i of a){let c=i.split(`
`),l=h=>c.find(g=>g.startsWith(h))?.slice(h.length),[d,p]=[l("id: "),l("data: ")];d&&p&&(yield{id:d,data:p})}}}var Ce=500,$o=class{#t=new Map;#e=0;async count({last_notification_id:e,unread_notifications:n}){if(n<2)return n;let s=Number(e),r=s-Math.min(n,Ce);if(this.#e<s){let a=String(Math.max(r,this.#e)),{items:i}=await f("GET /v1/me/notifications",{after:a,limit:Ce});for(let c of i)this.#t.set(Wt(c),Number(c.id));this.#e=s}return[...this.#t.values()].filter(a=>a>r).length}};var np=6e4,[op,sp]=[3e3,2e4],On={games:[],last_notification_id:"0",unread_notifications:0},Ht=On,Mc=new $o,ds=0,[Nc,va]=[0,Date.now()],Sn=new Map,Cc=Promise.resolve(),Rc=new EventTarget,Lc=gt(ap),J={get unread(){return ds},gamesAwaitingMe:()=>Ht.games.filter(t=>t.your_turn),refresh:()=>Lc().then(S,()=>{}),whenKnown:()=>Cc,async markRead(t){await f("POST /v1/me/notifications/read",{},{through:t}).catch(()=>{}),await J.refresh()},whenToldOf:(t,e,n)=>Rc.addEventListener(t,e,{signal:n}),whenAnyComes(t,e){(!Sn.has(t)||Sn.get(t)?.aborted)&&(va=Date.now()),e.aborted||Sn.set(t,e)}};function Bc(t){let e=new AbortController,n=()=>{e.abort(),e=new AbortController,[Ht,Mc,ds]=[On,new $o,0],k()&&cp(t,e.signal).catch(()=>{})};n(),ee(n),setInterval(()=>rp()&&J.refresh(),1e3)}function rp(){let t=Date.now()-Nc;if(document.hidden)return t>=np;let e=Math.min(sp,Math.max(op,(Date.now()-va)/10));return Dc().length>0&&t>=e}function Dc(){for(let[t,e]of Sn)e.aborted&&Sn.delete(t);return[...Sn.keys()]}var Pc=({games:t,last_notification_id:e})=>[e,...t.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function ap(){Nc=Date.now();let t=k()?.id,e=t?await f("GET /v1/me/overview",{}):On;if(t!==k()?.id)return;let n=e!==On&&(Ht===On||Pc(e)!==Pc(Ht));if(Ht=e,n){va=Date.now();for(let s of Dc())s()}ip()}var ip=gt(async()=>{let t=Ht,e=await Mc.count(t).catch(()=>ds);Ht===t&&(ds=e),S()});async function cp(t,e){await(Cc=J.refresh()),Ht===On&&await Pt(Lc,e),S();let n=[],s=gt(async()=>{let a=n.splice(0);await J.refresh();for(let l of a.filter(lp))t(l).catch(()=>{});let i=a.filter(l=>Wt(l)===location.pathname),c=i.at(-1);c&&Ht.unread_notifications<=i.length+mp(c)&&i.length===a.length&&await J.markRead(c.id)});await ms({connect:(a,i)=>Vt("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),a.game_id&&Rc.dispatchEvent(new Event(a.game_id)),s()},onResume:s},Ht.last_notification_id,e)}function lp({type:t,game_id:e,text:n}){let s=Ht.games.find(({id:r})=>r===e);return t==="invited"?s?.your_status==="invited":t==="deadline_near"||t==="vacation_ended"?s?.your_turn:!e||s||n}var mp=t=>Number(Ht.last_notification_id)-Number(t.id);var I=t=>m`<svg class="icon" aria-hidden="true"><use href="#icon-${t}" /></svg>`;var dp=6e3,up=2,ln=[];function H(t,e){let n={message:t,page:e};ln=[...ln.filter(r=>r.message!==t||r.page!==e),n].slice(-up),S(),setTimeout(()=>Yc(n),dp)}function Yc(t){ln=ln.filter(e=>e!==t),S()}function Gc(){return ln=ln.filter(({page:t})=>t!==location.pathname),ut(ln,t=>t,t=>m`<p class="toast">
        <span>${t.message}</span>
        ${t.page?m`<a href=${t.page}>${o("Open")}</a>`:u}
        <button aria-label=${o("Dismiss the message")} @click=${()=>Yc(t)}>
          ${I("x")}
        </button>
      </p>`)}var pp=5e3,vo=new Map,ba=new AbortController,us=()=>`turn.${k()?.id}.`;function Wc(){let t=()=>{for(let e of po(us()))hs(e)?.catch(()=>{})};t(),ee(()=>{ba.abort(),ba=new AbortController,vo.clear(),t()})}function Hc(t,e){return dt(us()+t,{key:ga(),turn:e,at:Date.now()}),hs(t)}var jc=t=>mt(_a(t)),ps=t=>dt(_a(t),null),_a=t=>`lost-turn.${k()?.id}.${t}`;function hs(t){let e=mt(us()+t);if(e)return vo.has(e.key)||vo.set(e.key,hp(t,e)),vo.get(e.key)}async function hp(t,{key:e,turn:n,at:s=0}){let[r,a]=[us()+t,_a(t)],i=()=>mt(r)?.key===e&&dt(r,null),c=()=>f("POST /v1/games/{game_id}/turns",{game_id:t},n,e);try{let l=await Pt(c,ba.signal,gp);return i(),J.refresh(),l}catch(l){if(!(l instanceof L))throw l;if(i(),s<performance.timeOrigin||Date.now()-s>pp){let d=fp(l);dt(a,d),H(d,`/games/${t}`)}throw l}finally{vo.delete(e)}}var fp=({status:t,message:e})=>t===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:e}),gp=t=>an(t)&&t.status!==500;var ka=new Map,fs=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(e){this.read=e}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let e=await this.read(null);for(let n=1;n<this.#t&&e.next;n++)e=await this.#n(e);[this.items,this.next]=[e.items,e.next]})}async#n(e){let{items:n,next:s}=await this.read(e.next);return{items:[...e.items,...n],next:s}}#o(e){return this.#e=this.#e.then(e,e)}};async function wt(t,e){let n=JSON.stringify([t,e]),s=ka.get(n)??new fs(Uc(t,e));return ka.set(n,s),await s.refresh(),s}var Fc=()=>ka.clear();async function R(t,e,n=200){let s=new fs(Uc(t,{...e,limit:n}));await s.refresh();for(let r=n;s.next&&s.items.length===r;r+=n)await s.extend();return s.items}var Uc=(t,e)=>n=>f(t,n?{...e,after:n}:e);var xa=new Map;function Ta(t,e){let n=xa.get(t)??e();return xa.set(t,n),n.catch(()=>xa.delete(t)),n}var K=()=>Ta("titles",()=>R("GET /v1/titles",{})),$e=()=>Ta("notifications",()=>f("GET /v1/notification-options",{}));function qc({map_url:t,title:e,options:n}){let s={title:e,map:n.map,edition:t.slice(t.lastIndexOf("/")+1)};return Ta(t,()=>f("GET /v1/titles/{title}/maps/{map}/editions/{edition}",s))}var Vc=()=>"serviceWorker"in navigator&&"PushManager"in window,gs=()=>mt(`push.${k()?.id}`);async function Kc(){let t=s=>new L({status:403,detail:s});if(await Notification.requestPermission()!=="granted")throw t(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:e,active:n}=await Jc().catch(s=>{throw s instanceof L?s:t(o("This browser's push service did not answer."))});n||await zc(e,{active:!0})}async function ys(){gs()&&Notification.permission==="granted"&&await Jc()}async function Jc(){let{vapid_public_key:t}=await $e(),{pushManager:e}=await navigator.serviceWorker.ready,n=await e.getSubscription();n&&yp(n)!==t&&await n.unsubscribe();let r=(await e.subscribe({userVisibleOnly:!0,applicationServerKey:t})).toJSON(),a=await f("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await wp(gs(),a);return dt(`push.${k()?.id}`,i.id),i}function yp({options:t}){let e=new Uint8Array(t.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...e)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function wp(t,e){if(!t||t===e.id)return e;let n=(await R("GET /v1/me/channels",{})).find(({id:a})=>a===t);if(!n)return e;let s=!!n.last_error,r=await zc(e.id,{types:n.types,active:n.active||s});return await f("DELETE /v1/me/channels/{channel_id}",{channel_id:t}),r}var zc=(t,e)=>f("PATCH /v1/me/channels/{channel_id}",{channel_id:t},e);var bo=t=>new URL(`../${t}`,import.meta.url).href,ws=t=>fetch(bo(t)).then(e=>e.ok?e.json():null).catch(()=>null);var tt=(t,e)=>Math.hypot(t.x-e.x,t.y-e.y),P=({from:t,to:e},n=.5)=>({x:t.x+n*(e.x-t.x),y:t.y+n*(e.y-t.y)}),it=(t,e,n)=>Math.max(e,Math.min(n,t));function Zc(t,e){let{from:n,to:s}=e,r=(t.x-n.x)*(s.x-n.x)+(t.y-n.y)*(s.y-n.y);return tt(t,P(e,it(r/(tt(n,s)**2||1),.2,.8)))}function ve(t,e){let[n,s]=[void 0,1/0];for(let r of t){let a=e(r);a<s&&([n,s]=[r,a])}return n}function Re(t,e){let[n,s]=[t.map(({x:i})=>i),t.map(({y:i})=>i)],[r,a]=[Math.min(...n)-e,Math.min(...s)-e];return{x:r,y:a,width:Math.max(...n)+e-r,height:Math.max(...s)+e-a}}var Bt=t=>t.map(({from:e,to:n})=>`M${rt(e)}L${rt(n)}`).join(""),Oa=t=>`M${t.map(rt).join("L")}`,rt=({x:t,y:e})=>`${t.toFixed(1)} ${e.toFixed(1)}`,Kt=(t,e)=>Math.atan2(e.y-t.y,e.x-t.x)*180/Math.PI,be=({x:t,y:e},n,s)=>({x:t-n/2,y:e-s/2,width:n,height:s}),Le=(t,e)=>e.filter(({x:n,y:s,width:r,height:a})=>t.x<n+r&&n<t.x+t.width&&t.y<s+a&&s<t.y+t.height).length;function mn(t,e){let[n,s]=[t.x+t.width/2,t.y+t.height/2],r=0;for(let{from:a,to:i,width:c}of e){let[l,d]=[(t.width+c)/2,(t.height+c)/2],[p,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+p/2-n)>l+Math.abs(p)/2||Math.abs(a.y+h/2-s)>d+Math.abs(h)/2)continue;Math.abs((n-a.x)*h-(s-a.y)*p)<=l*Math.abs(h)+d*Math.abs(p)&&r++}return r}var _e=(t,e)=>t.map(({from:n,to:s})=>({from:n,to:s,width:e})),dn=t=>({from:t,to:t}),$s=(t,{x:e,y:n,width:s,height:r})=>e>=t.x&&n>=t.y&&e+s<=t.x+t.width&&n+r<=t.y+t.height,_o=(t,e,n=0)=>({...e,x:it(e.x,t.x+n,t.x+t.width-e.width-n),y:it(e.y,t.y+n,t.y+t.height-e.height-n)});var $p={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Sa=new Map;async function vs({title:t,key:e}){let n=`${t}-${e}`;if(!$p[t]?.includes(e)||Sa.has(n))return;let s=await ws(`scenery/${n}.json`);s&&Sa.set(n,s)}function Qc({map:t,ground:e}){let n=Sa.get(`${t.title}-${t.key}`);return n?E`<g transform="scale(${e.unit.x} ${e.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:vp(e.links)}function vp(t){let e=t.map(({from:s,to:r})=>tt(s,r)).sort((s,r)=>s-r),n=Math.max(.9*e[e.length>>1],60);return E`
    <path class="island-shallows" d=${Bt(t)} stroke-width=${n+16} />
    <path class="island" d=${Bt(t)} stroke-width=${n} />
  `}var Aa=()=>mt("theme")??"auto";function Xc(t){dt("theme",t),Ea()}function Ea(){document.documentElement.dataset.theme=Aa()}var bs=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var tl=3,_s=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:e,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,tl/2);return{x:e+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(e){this.#t=e.scale>1.01*this.whole.scale?this.#e(e):null}toScreen(e,{x:n,y:s,scale:r}=this.shot){return{x:(e.x-n)*r+this.width/2,y:(e.y-s)*r+this.height/2}}toBoard(e){let{x:n,y:s,scale:r}=this.shot;return{x:(e.x-this.width/2)/r+n,y:(e.y-this.height/2)/r+s}}moved(e,n,s){let{x:r,y:a}=this.toBoard(e),i=it(s,this.whole.scale,tl);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(e,n){let{x:s,y:r,width:a,height:i}=Re(e,70),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:e,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:it(e,r.x-i,r.x+i),y:it(n,r.y-c,r.y+c),scale:s}}};var el={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},nl={PageDown:1,n:1,PageUp:-1,p:-1},ol=(t,e)=>ve(t,n=>tt(P(n),e));function sl(t,e,n){if(t in nl)return n.at((n.indexOf(e)+nl[t])%n.length);if(!(t in el))return;let[s,r]=[el[t],P(e)];return ve(n,i=>{let{x:c,y:l}=P(i),d=(c-r.x)*s.x+(l-r.y)*s.y,p=Math.abs((c-r.x)*s.y-(l-r.y)*s.x);return d>1?d+2*p:1/0})??e}var bp=8;function rl(t,e){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:l}=t.getBoundingClientRect();return{x:a-c,y:i-l}}t.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(t.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),t.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=tt(i,c)>bp))return;let l=[...n].find(([p])=>p!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!l)return e.move(i,c,1);let d=tt(l,c)/(tt(l,i)||1);e.move(P({from:i,to:l}),P({from:c,to:l}),d)}),t.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&e.tap(r(a),a.pointerType==="touch")}),t.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),t.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),t.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);e.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var _p=Array.from({length:16},(t,e)=>{let n=e*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:e%4?1.5:0}}),kp={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},xp=t=>.3*t+.04*t**2,al=1e3,Tp=.3,il=document.createElement("canvas").getContext("2d");function cl(t,e,n){let{names:s,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:l=[]}=t,{scale:d}=e.shot,p=A=>Ia(A,a,d),h=({x:A,y:at})=>({x:A*d,y:at*d}),[g,w,y]=[i,c,l].map(A=>A.map(({from:at,to:F,width:de})=>({from:h(at),to:h(F),width:de*d}))),b=s.map(A=>be(h(A.at),1.5*p(A),1.5*p(A))),{width:O,height:_}=r.bounds,M=be(h(e.whole),Math.max(O*d,e.width),Math.max(_*d,e.height)),x=e.toScreen({x:0,y:0}),N={x:-x.x,y:-x.y,width:e.width,height:e.height},U=[],T=[{...n,x:n.x-x.x,y:n.y-x.y}],z=A=>2*Le(A,T)+Le(A,b)+mn(A,g);for(let A of s.toSorted((at,F)=>+F.wanted-+at.wanted)){if(!A.wanted&&d<Tp)continue;let at=it(14*d,A.wanted?11:r.leastNameSize,15),F=A.wanted&&$s(N,be(h(A.at),0,0)),de=Op(A,h(A.at),p(A),at).map(Ot=>({...Ot,box:_o(F?N:M,Ot.box,2)})),Lt=ve(de,({box:Ot,cost:Ze})=>Ze+al*z(Ot)+(A.wanted?12:4)*mn(Ot,w)+(A.wanted?12:al)*mn(Ot,y));!Lt||!A.wanted&&z(Lt.box)+mn(Lt.box,y)||(U.push({name:A,box:Lt.box,size:at}),T.push(Lt.box))}return U}var Ia=({wanted:t},e,n)=>t?Math.max(1.4*e*n,8):e*n;function Op({text:t,wanted:e},n,s,r){il.font=`700 ${r}px Figtree, sans-serif`;let a=e?3.5:1,[i,c]=[il.measureText(t).width+2*a,r+a];return kp[e?"wanted":"plain"].flatMap(l=>_p.map(({right:d,below:p,cost:h})=>{let g=s+1.5+l,w=n.x+d*g+it(1.5*d,-1,1)*i/2,y=n.y+p*g+it(3*p,-1,1)*c/2;return{box:be({x:w,y},i,c),cost:h+xp(l)}}))}var Sp=12;function ml(t,e,n,s){let{width:r,height:a}=e,i=e.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},l=t.map(({name:b,box:O,size:_})=>{let M={...O,x:O.x+i.x,y:O.y+i.y};return{name:b,size:_,box:M,city:e.toScreen(b.at)}}),d=l.filter(({name:b})=>b.wanted),p=d.filter(({city:b})=>$s(c,be(b,0,0))),h=d.filter(b=>!p.includes(b)),g=[s];for(let b of p)g.push(b.box=_o(c,b.box,2));for(let b of h){let O=b.box=_o(c,b.box,Sp),_=Math.sign(a/2-O.y)||1;for(;Le(O,g);)O.y+=_*(O.height+2);g.push(O)}let w=d.map(({box:b})=>b);return[l.filter(({name:b,box:O})=>!b.wanted&&!Le(O,w)).map(b=>E`<g class="name">${dl(b)}</g>`),p.map(b=>E`<g class="name wanted ${b.name.kind}">${Ap(b,Ia(b.name,n,e.shot.scale))}${ll(b)}</g>`),h.map(b=>E`<g class="name wanted away ${b.name.kind}">${Ep(b)}${ll(b)}</g>`)]}var dl=({name:t,box:e,size:n})=>E`<text x=${e.x+e.width/2} y=${e.y+e.height/2} font-size=${n}>${t.text}</text>`;function ll(t){let{x:e,y:n,width:s,height:r}=t.box;return E`<rect x=${e} y=${n} width=${s} height=${r} rx="4" />${dl(t)}`}var ul=({box:t,city:e})=>({x:it(e.x,t.x,t.x+t.width),y:it(e.y,t.y,t.y+t.height)});function Ap(t,e){let n={from:t.city,to:ul(t)},s=P(n,Math.min(1,e/tt(n.from,n.to)));return E`<path class="leader" d=${Bt([{...n,from:s}])} />`}function Ep(t){let e=ul(t),n=`translate(${rt(e)}) rotate(${Kt(e,t.city)})`;return E`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var An=(t,e,n)=>E`
  <g class="tag ${n}" transform="translate(${rt(t)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${e}</text></g>
  </g>
`;function En(t,{x:e,y:n},s){let r=`animation-delay: ${t}ms; transform-origin: ${e}px ${n}px`;return E`<g class="arriving" .style=${r}>${s}</g>`}var ks=(t,e)=>E`
  <path class="verdict-mark better" d=${Bt(e)} />
  <path class="verdict-mark played" d=${Bt(t)} />
`,xs=(t,e)=>[...t.slice(-1).map(n=>({at:P(n),text:o("Played"),wanted:!0,kind:"played"})),...e.slice(-1).map(n=>({at:P(n),text:o("Better"),wanted:!0,kind:"better"}))],pl=t=>E`
  <g class="beacon" transform="translate(${rt(t)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var hl="Enter",Ts=Object.assign(document.createElement("div"),{className:"tap-cover"}),ko=0,Pa=null,In=0;function fl(){addEventListener("input",()=>In=0),addEventListener("click",Ip,{capture:!0}),addEventListener("focusin",()=>ko&&Na()),addEventListener("close",()=>ko&&Na(),{capture:!0}),addEventListener("keydown",t=>{t.key!==hl&&t.key!==" "&&(In=0),t.repeat&&t.key===hl&&Ma(t.target)&&t.preventDefault()})}function gl(t){t===Pa?yl():In&&(In=performance.now()+450)}var Ma=t=>t instanceof Element&&t.closest("a, button:not(.repeats)")!==null;function Ip(t){let{target:e,detail:n,clientX:s,clientY:r,isTrusted:a}=t;if(e===Ts)return;let i=a&&!n&&Ma(e);if(i&&performance.now()<In)return t.preventDefault(),t.stopPropagation();In=i?performance.now()+450:0,Pa=n&&Ma(e)?e.closest("a, button"):null,Pa&&(Object.assign(Ts.style,{left:`${s}px`,top:`${r}px`}),yl())}function yl(){clearTimeout(ko),ko=setTimeout(()=>{ko=0,Ts.remove()},450),Na()}var Na=()=>(document.querySelector("dialog[open]")??document.body).append(Ts);var se=(t,e,n)=>({title:t,view:()=>m`
    <section class="card narrow centred">
      <h1>${t}</h1>
      <p>${e}</p>
      <div class="actions">${n}<a class="button" href="/">${o("Go to the start")}</a></div>
    </section>
  `});function pt(t,e=""){let n=location.pathname.split("/")[1],s=m`<a class="button primary" href=${bt("/sign-in")}>${o("Sign in")}</a>`;if(t===0)return se(o("No connection"),o("This page will open by itself once you are back."));let r=t===401||t===404&&n==="games";if(r&&zo())return{...se(o("You have been signed out"),o("Sign in to go on from here."),s),tellsOfSigningOut:!0};if(t===401)return se(o("Sign in first"),o("This page belongs to an account."),s);if(t!==404)return se(o("That did not work"),e);let[a,i]=Pp(n);return se(a,i,r&&(k()?.guest??!0)?s:u)}function Pp(t){let e=k()?.username;if(t==="games"){let n=e?o("It is private and {name} has no seat in it, or the link is incomplete.",{name:e}):o("It is private, or the link is incomplete. If you play in it, sign in.");return[o("You cannot see this game"),n]}if(t==="players"||location.pathname.includes("/members/")){let n=o("The account has been deleted, or was a guest's who has since signed up.");return[o("No such player"),n]}return t==="ladders"?[o("No such ladder"),o("It has been deleted, or the link is incomplete.")]:[o("Nothing here"),o("The link may be old or incomplete.")]}function wl(t){let e=v(o("Sign out"),()=>Oc().then(j)),n=k()?.guest?o("A guest who signs out cannot come back."):"";return se(o("Account suspended"),`${t} ${n}`.trim(),e)}var Os=new Set,Ss=()=>history.state==="extra",$l=()=>Ss()?location.href:null,Ca=$l();function un(t){Os.add(t),Ss()||history.pushState("extra",""),Ca=location.href}var Be=t=>Os.delete(t);function Ra(){Ca=$l();for(let t of Os)t()}function vl(){let[t,e]=[Ca===location.href,!Os.size];return Ra(),t&&e&&history.back(),t}var Mp=3e3,Np=15e3,_l={},bl=new AbortController,De={page:null,key:"",isLoading:!1},Ba=()=>De;function kl(t){return _l=t,addEventListener("popstate",()=>vl()||As()),addEventListener("click",Bp),As()}function Z(t,{replace:e=!1}={}){return new URL(t,location.href).href===location.href||history[e||Ss()?"replaceState":"pushState"](null,"",t),Ra(),De.isLoading=!0,S(),As()}var j=gt(()=>As({isReload:!0}));function Mt(t){if(t.aborted)return;let e=()=>document.hidden||j(),n=setInterval(e,Np);document.addEventListener("visibilitychange",e,{signal:t}),t.addEventListener("abort",()=>clearInterval(n))}async function As({isReload:t=!1}={}){t&&=La()===De.key,t||Fc(),bl.abort();let{signal:e}=bl=new AbortController,n=await Cp(e,t).catch(a=>{let i=Lp(a,e);return t&&an(a)&&La()===De.key?De.page:i});if(e.aborted)return;let s=La(),r=!!De.page&&s!==De.key;Object.assign(De,{page:n,key:s,isLoading:!1}),ss(),r&&(scrollTo(0,0),da("main"))}var La=()=>`${location.pathname} ${k()?.id}`;async function Cp(t,e){await _c();for(let[n,s]of Object.entries(_l)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,l])=>[c,Rp(l)]));return s({params:i,query:new URLSearchParams(location.search),signal:t,isReload:e})}return pt(404)}var Rp=t=>new URLSearchParams(`part=${t}`).get("part")??"";function Lp(t,e){return t instanceof L?t.isSuspension?wl(t.message):(t.isPassing&&_t(Mp).then(()=>e.aborted||j()),pt(t.status,t.message)):(e.aborted||reportError(t),pt(500,o("This page could not be shown. Try loading it again.")))}function Bp(t){let e=t.target instanceof Element?t.target.closest("a[href]"):null,n=t.ctrlKey||t.metaKey||t.shiftKey||t.altKey;!(e instanceof HTMLAnchorElement)||n||e.origin!==location.origin||e.target||e.download||(t.preventDefault(),Z(e.href))}var v=(t,e,n={})=>m`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??u}
    title=${t?u:n.label}
    aria-pressed=${n.pressed??u}
    aria-disabled=${n.disabled?"true":u}
    @click=${s=>n.disabled||Da(s,e)}
  >
    ${n.icon?I(n.icon):u}${t}
  </button>
`,Pn=(t,e)=>m`<span class="picture" aria-hidden="true">${t}</span><span class="unseen">${e}</span>`,$t=(t,e,n,s={})=>v("",n,{kind:"quiet square",icon:t,label:e,...s}),ot=(t,e,n)=>v(t,C(e),n),C=t=>async(...e)=>{try{await t(...e)}catch(n){throw n instanceof L&&[404,409].includes(n.status)&&await j(),n}await j()},xt=t=>t.next?v(o("Show more"),()=>t.extend(),{kind:"quiet"}):u;async function Da(t,e,n=({message:s})=>H(s)){let s=t.currentTarget;if(s.hasAttribute("aria-busy"))return;s.setAttribute("aria-busy","true");let r=t instanceof SubmitEvent?t.submitter:s;try{let a=e();S(),await a}catch(a){if(a instanceof L)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{s.removeAttribute("aria-busy"),r&&gl(r),S()}}var Ya=40,Mn=1.6,xl=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Tl(t,{links:e,reach:n}){for(let s of[0,.25,.5,.75,1]){t.footroom=s*Ya;let{whole:r}=t,a=e.map(({from:c,to:l})=>({from:t.toScreen(c,r),to:t.toScreen(l,r),width:2*n*r.scale})),i=xl.find(c=>!mn(Ga(c,t,1),a));if(i)return i}return xl[0]}function Ga({isRight:t,isLow:e},n,s=n.isZoomed?3:1){let[r,a]=[s*Ya,Ya];return{x:t?n.width-r:0,y:e?n.height-a:0,width:r,height:a}}var Ol=({isRight:t,isLow:e},n,s)=>m`
  <div class="zoom ${t?"right":"left"} ${e?"low":"high"}">
    ${$t("plus",o("Zoom in"),()=>s(Mn),{repeats:!0})}
    ${n?[$t("minus",o("Zoom out"),()=>s(1/Mn),{repeats:!0}),$t("maximize",o("Show the whole board"),()=>s(0))]:u}
  </div>
`;var Wa=24,Dp=16,Yp=220,Sl=["Enter"," "],Al={"+":Mn,"=":Mn,"-":1/Mn,0:0},Nn=t=>m`<game-board class="board" .scene=${t}></game-board>`,ke=t=>document.querySelector("game-board")?.lookAt(t),Ha=class extends HTMLElement{#t=new _s;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#i="";#a=!0;#d=new ResizeObserver(([{contentRect:e}])=>{Object.assign(this.#t,{width:e.width||1,height:e.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),rl(this,{move:(e,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(e,n,this.#t.shot.scale*s),this.#c()},tap:(e,n)=>this.#p(e,n)})}#l=()=>{this.#o.key="",this.#c()};connectedCallback(){this.#d.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#d.disconnect()}set scene(e){(this.#e?.ground!==e.ground||this.#e.chapter!==e.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=e.ground.bounds,this.#e=e;let{names:n,keepClear:s,betterClear:r,openings:a}=e;this.#i=JSON.stringify([n,s,r,a]),this.#c()}lookAt(e){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Wa;!n.isZoomed||e.every(r=>s(n.toScreen(r)))||this.#y(n.framing(e,n.shot.scale))}#u(){let[{focus:e=[],ground:n},s]=[this.#e,this.#t],r=e.length?s.framing(e,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#c(){let[e,n]=[this.#e,this.#t],s=this.#r??=Tl(n,e.ground);this.#a&&this.#u();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Ga(s,n)],c=[a.x,a.y].map(w=>Math.round(w/Dp)),l=[r,c,n.width,n.height,this.#i].join();l!==this.#o.key&&(this.#o={key:l,placed:cl(e,n,i)});let d=this.#m(),p=`translate(${rt(a)}) scale(${r})`,h=d?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let g=m`
      ${Ol(s,n.isZoomed,w=>this.#w(w))}
      <svg
        class="view"
        tabindex="0"
        role=${d?"listbox":"img"}
        aria-label="${e.description} ${h}"
        aria-multiselectable=${d?"true":u}
        aria-activedescendant=${d?`target-${d.id}`:u}
        @keydown=${w=>this.#f(w)}
      >
        <g transform=${p} aria-hidden="true">
          ${fe([e.ground],()=>Qc(e))} ${fe([e],()=>e.drawing)}
        </g>
        <g aria-hidden="true">
          ${ml(this.#o.placed,n,e.cityRadius,i)}
        </g>
        <g transform=${p} role="none">
          ${fe([e],()=>this.#h())}
          <g aria-hidden="true">${e.beacon?pl(e.beacon):null}</g>
          ${d?E`<path class="cursor" aria-hidden="true" d=${Bt([d])} />`:null}
        </g>
      </svg>
    `;sn(g,this)}#h(){return ut(this.#e.targets,({id:e})=>e,e=>E`<circle
        class="target" role="option" id="target-${e.id}"
        aria-label=${e.label} aria-selected=${e.chosen}
        cx=${P(e).x} cy=${P(e).y} r="9"
        @click=${({detail:n})=>n||this.#g(e)}
      />`)}#m(){let{targets:e,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return ol(e,this.#n??s)}#p(e,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:l}]=[s.toBoard(e),s.shot],d=Math.max(Wa/l,16),p=ve(r,h=>{let g=Zc(c,h);return g<d?g:1/0});this.#g(p,p?void 0:this.#$(e)),n&&p&&!i&&l<.75*a.fingerScale&&this.#y(s.moved(e,e,a.fingerScale))}#f(e){if(e.ctrlKey||e.metaKey||e.altKey||e.repeat&&Sl.includes(e.key))return;let n=this.#m(),s=n&&sl(e.key,n,this.#e.targets);if(s)this.#n=P(s),this.#c(),this.lookAt([this.#n]);else if(n&&Sl.includes(e.key))this.#g(n);else if(e.key in Al)this.#w(Al[e.key]);else return;e.preventDefault()}#$(e){let n=this.#t.toScreen({x:0,y:0}),s=be({x:e.x-n.x,y:e.y-n.y},1,1),r=({name:a,box:i})=>Le(s,[i])||tt(e,this.#t.toScreen(a.at))<Wa;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(e,n){e&&(this.#n=P(e)),this.#e.choose?.(e?.id??null,n),S()}#w(e){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#y(n.moved(r,s,n.shot.scale*e))}#y(e){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=bs()?1:(performance.now()-s)/Yp,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(e.scale-n.scale);this.#t.shot={...P({from:n,to:e},i),scale:c},this.#c(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Ha);var xe=t=>t.name.split(": ").at(-1)??t.name;function Te(t,e){let n=t.find(s=>s.key===e);return n?xe(n):e}var xo=(t,{options:e})=>t.maps.find(({key:n})=>n===e.map)?.name??e.map;function ja(t,e,n){if(e.key==="map")return xo(t,{options:{map:String(n)}});if(typeof n=="boolean")return n?o("Yes"):o("No");let s=e.choice_labels;return n===null?o("No limit"):s?.[String(n)]??String(n)}var Es=(t,e)=>t.options.map(n=>[n.label,ja(t,n,e[n.key])]),Oe=(t,e)=>m`<li><b>${t}</b> ${e}</li>`;var re=(t,e)=>m`<img class=${e} alt="" src=${bo(`covers/${t}.svg`)} />`;var Fa=(t,e)=>m`<div class="shelf">
    ${t.map(n=>Gp(n,!e.some(s=>s.title===n.key)))}
  </div>`;function Gp(t,e){let{key:n,name:s,description:r}=t,a=m`<a class="button ${e?"primary":""}" href="/learn/${n}"
    >${o("Learn to play")}</a
  >`,i=v(o("Play a bot"),()=>To(t),{kind:e?"":"primary",label:o("Play a bot at {title}",{title:xe(t)})});return m`
    <section class="card title-card" aria-label=${s}>
      ${re(n,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${n}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${o("Rules")}</a>
      </div>
    </section>
  `}async function To({key:t},e="normal"){await we();let s=await f("POST /v1/games",{},{title:t,seats:[{kind:"me"},{kind:"bot",level:e}],visibility:"private"});await Z(`/games/${s.id}`)}var Cn=(t,e,n,s,r)=>m`
  <header class="table-bar">
    <a class="button quiet square" href=${t} aria-label=${e}>${I("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var ct=60,vt=60*ct,G=24*vt,Wp=ye==="en"?"en-GB":ye,El=navigator.languages.find(t=>t.startsWith(ye))??ye,Hp=new Intl.ListFormat(Wp),D=t=>Hp.format(t),Oo=t=>t.toLocaleString(ye,{style:"percent"});function Is(t){return t>.99?o("over {percent}",{percent:Oo(.99)}):t<.01?o("under {percent}",{percent:Oo(.01)}):Oo(t)}function jt(t){let e={one:yt("ordinal, one","{place}st",{place:t}),two:yt("ordinal, two","{place}nd",{place:t}),few:yt("ordinal, few","{place}rd",{place:t})},n=new Intl.PluralRules(ye,{type:"ordinal"}).select(t);return e[n]??yt("ordinal, other","{place}th",{place:t})}var Se=[{seconds:G,name:o("days"),counted:t=>$("{count} day","{count} days",t)},{seconds:vt,name:o("hours"),counted:t=>$("{count} hour","{count} hours",t)},{seconds:ct,name:o("minutes"),counted:t=>$("{count} minute","{count} minutes",t)},{seconds:1,name:o("seconds"),counted:t=>$("{count} second","{count} seconds",t)}];function Jt(t){let e=s=>t===s||t>=(s>ct?2:1)*s,n=Se.find(s=>e(s.seconds))??Se[3];return n.counted(Math.max(0,Math.floor(t/n.seconds)))}var ae=t=>(Date.parse(t)-ls())/1e3;function zt(t){let e=Math.max(0,ae(t)),[n,s,r,a]=[e/G,e%G/vt,e%vt/ct,e%ct].map(Math.floor);return n?o("{days}d {hours}h left",{days:n,hours:s}):s?o("{hours}h {minutes}m left",{hours:s,minutes:r}):r?o("{minutes}m {seconds}s left",{minutes:r,seconds:a}):o("{seconds}s left",{seconds:a})}function Tt(t){let e=-ae(t);return e<ct?o("just now"):o("{time} ago",{time:Jt(e)})}var Q=t=>new Date(t).toLocaleDateString(El,{dateStyle:"medium"}),Zt=t=>new Date(t).toLocaleString(El,{dateStyle:"medium",timeStyle:"short"});function ie({bank_seconds:t,increment_seconds:e}){let[n,s]=[t,e].map(Jt);return e?o("{bank}, plus {increment} a turn",{bank:n,increment:s}):o("{bank} for the whole game",{bank:n})}var Ua="guest-",Ye=t=>"ABCDEF"[t],Dt=t=>m`<span class="badge seat-${t}">${Ye(t)}</span>`;function q(t,e,{hasBadge:n=!1}={}){let{username:s,bot_level:r}=t.seats[e];if(e===t.you)return o("You");if(s)return s;if(!r)return o("Open seat");let a=t.seats.filter(c=>!c.username&&c.bot_level===r),i=Rn(r);return a.length>1&&!n?o("{bot} {letter}",{bot:i,letter:Ye(e)}):i}var Rn=t=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[t]??o("Bot"),Ft=({status:t})=>({resigned:o("resigned"),forfeited:o("forfeited")})[t],So=t=>t.startsWith(Ua)?m`<small>${Ua}</small>${t.slice(Ua.length)}`:t,ce=(t,e)=>D(e.map(n=>q(t,n))),Yt=(t,e)=>m`<span class="seat-label"
    >${Dt(e)}<bdi>${So(q(t,e,{hasBadge:!0}))}</bdi></span
  >`,Ge=({status:t,seats:e})=>t==="open"&&e.some(n=>n.status==="invited"&&n.account_id===k()?.id),Ln=({away_until:t})=>t&&ae(t)>0?t:null;function Ps({seats:t}){let e=t.flatMap(({username:s,account_id:r})=>s&&r!==k()?.id?s:[]),n=t.flatMap(({username:s,bot_level:r})=>!s&&r?r:[]);return D([...e,...n.length>1?[$("{count} bot","{count} bots",n.length)]:n.map(Rn)])}var Bn=(t,e,n,s)=>m`
  <ul class="players of-${t.seats.length}" aria-label=${o("Players")}>
    ${t.seats.map(r=>{let a=n.includes(r.seat);return m`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===t.you?"me":""}"
        >
          ${Dt(r.seat)}
          <span class="who">
            <bdi>${So(q(t,r.seat,{hasBadge:!0}))}</bdi>
            ${a?m`<span class="unseen">${o("to play")}</span>`:u}
            ${jp(r)}
          </span>
          <span class="figures">${s.figures(t,e,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function jp(t){return Ft(t)?m`${I("flag")}<span class="unseen">${Ft(t)}</span>`:Ln(t)?m`${I("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:u}var Fp={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},Up={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),reseated:o("The organiser dealt the table again."),unplayed:o("It was ended before anyone still in it had moved.")},Ms=({correction:t,result:e})=>t?.ranks??e?.ranks??[],Ao=({seats:t,time_outs_to_forfeit:e},n)=>t[n].time_outs>=e;function Dn(t){let{result:e,you:n}=t;if(t.annulled)return o("Annulled");if(!e)return o("Cancelled");let s=Ms(t).flatMap((r,a)=>r===1?a:[]);return s.length===e.ranks.length?o("A draw"):n!==null&&s.includes(n)?s.length>1?o("A shared win"):o("You won"):$("{names} won","{names} won",s.length,{names:ce(t,s)})}function Il(t,e){return e==="players_left"?qp(t):e!=="adjudicated"?Fp[e]:t.tournament_id?o("A ruling or the round's deadline ended the game on its scores."):t.ladder_id?o("The season's close, an organiser or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function Pl({annulled:t,annulled_reason:e,cancel_reason:n,ladder_id:s,seats:r}){if(e!==null)return o("Its result was struck out: {reason}",{reason:e});let a=Up[n??""]??"";return s&&r.some(Ft)&&!t&&!["ladder_deleted","reseated"].includes(n??"")?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function qp(t){return t.seats.filter(Ft).map(({seat:n,status:s})=>{let r=q(t,n);return s==="resigned"?n===t.you?o("You resigned."):o("{name} resigned.",{name:r}):Ao(t,n)?n===t.you?o("You forfeited on time."):o("{name} forfeited on time.",{name:r}):n===t.you?o("You were ruled to forfeit."):o("{name} was ruled to forfeit.",{name:r})}).join(" ")}var Vp={clocks_paused:o("The organiser paused the clocks."),clocks_resumed:o("The organiser resumed the clocks."),game_ended:o("The organiser ended the game."),player_forfeited:o("The organiser ruled that a player forfeits."),player_substituted:o("The organiser brought in a substitute."),result_corrected:o("The organiser corrected the result."),table_reseated:o("The organiser dealt the table again."),time_added:o("The organiser added time.")},We=(t,e)=>o("{ruling} Reason: {reason}",{ruling:Vp[t]??o("The organiser made a ruling."),reason:e});function Ns(t,e,n,s){let r=[],a;for(let i of e){let{seq:c,seat:l,version:d}=i;if(i.type==="turns_taken_back")for(let g of r)g.isUndone||=g.isTurn&&g.events[0].version>i.data.to_version;let p=Jp(i,t),h=p?Ml(q(t,l??0),p):zp(i,t)??n.milestone(s,i,t);h?r.push({seq:c,seat:p?l:null,text:h,events:[i]}):a?.seat===l&&a.events[0].version===d?a.events.push(i):l!==null&&r.push(a={seq:c,seat:l,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=Ml(Kp(t,i.events[0]),D(c)))}return r.filter(({text:i})=>i)}var qa=t=>t.by==="player"&&!t.planned,Ml=(t,e)=>yt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:t,deed:e});function Kp(t,{seat:e,by:n,planned:s}){let r=q(t,e??0);if(s)return o("Your plan");let{username:a,status:i}=t.seats[e??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?e===t.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function Jp(t,e){let n=e.time_outs_to_forfeit;switch(t.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:t.data.time_outs,limit:n});case"resigned":return o("resigned");case"forfeited":return Ao(e,t.seat??0)?o("forfeited on time"):o("forfeited by a ruling");case"seat_moved":return e.ladder_id||e.tournament_id?o("took over the seat"):void 0;case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function zp(t,e){switch(t.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"organiser_ruled":return We(t.data.ruling,t.data.reason);case"game_unsealed":return o("The round has ended, so the game is open to all.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:Dn({...e,correction:null})});case"game_cancelled":return o("The game was cancelled.");default:return}}var Zp=900,Qp=38,Xp=3e3,Yn=class{#t=new Map;#e={key:"",story:[]};constructor(e,n,s){this.shown=e,this.client=n,this.map=s}get story(){let{game:e,events:n}=this.shown,s=`${n.length} ${e.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=e.last_event_seq);this.#e={key:s,story:Ns(e,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:e,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!e)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===e.seat&&qa(c.events[0]),a=n.findLast(c=>c.seq===e.last_turn_seq&&qa(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:e}=this;return this.#n(e),e.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(e){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return m`
      <button class="ticker" ?disabled=${!e} @click=${e}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?nt(r.seq,m`<span class="line ${r.text.length>Qp?"long":""}">
                  ${r.seat===null?u:Dt(r.seat)}<span>${r.text}</span>
                </span>`):u}
        ${e&&s.length>1?m`<small>${$("+{count} more","+{count} more",s.length-1)}</small>`:u}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>m`<span>${a} </span>`)}
      </p>
    `}#n(e){let n=e.filter(({seq:i})=>!this.#t.has(i)),s=bs()?0:Math.min(Zp,Xp/e.length),r=performance.now(),a=Math.max(r-s,...e.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(S,a-r+1)}};var Cs={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},th="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",eh="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",nh="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Nl={red:t=>$("{count} red","{count} red",t),yellow:t=>$("{count} yellow","{count} yellow",t),green:t=>$("{count} green","{count} green",t),blue:t=>$("{count} blue","{count} blue",t),black:t=>$("{count} black","{count} black",t),white:t=>$("{count} white","{count} white",t),grey:t=>$("{count} of any colour","{count} of any one colour",t),locomotive:t=>$("{count} locomotive","{count} locomotives",t)},Rs={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},Nt=({options:t},e)=>e.grey&&t.title==="first-journey"&&t.grey_routes?"grey":e.colour,Cl=t=>Object.keys(Nl).filter(e=>t[e]),Qt=t=>D(Cl(t).map(e=>Nl[e](t[e]))),Ls=t=>Object.fromEntries(t.map(e=>[e,t.filter(n=>n===e).length])),Va=(t,e={})=>ut(Cl(t),n=>`${n} ${t[n]}`,n=>m`
      <span
        class="train-card hue-${n} ${t[n]>1?"pile":""} ${e[n]?"drawn":""}"
      >
        <b>${t[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?eh:th} />
          <path class="wheels" d=${nh} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Cs[n]} />
        </svg>
        ${e[n]?m`<small>+${e[n]}</small>`:u}
      </span>
    `);function Bs(t,e){let n=Qt(t);return m`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?Va(t,e):m`<small>${o("No cards")}</small>`}
    </div>
  `}var Ds=(t,e)=>m`
  <span class="pips hue-${t}">
    ${Array.from({length:e},()=>m`<svg viewBox="-7 -6 14 12"><path d=${Cs[t]??""} /></svg>`)}
  </span>
`;var oh=330,sh=.66;function Ys(t,e,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:Re(e(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,l]=innerHeight>innerWidth?[(innerHeight-oh)/innerWidth,t.upright]:[innerHeight/(sh*innerWidth),t.wide],d=Math.round(10*it(c*a.width/a.height||1,1,l))/10;return i.has(d)||i.set(d,n(r,d)),i.get(d)}}var Gn=13,Ae=14,Rl=Ae/2+.75,rh=150,ah=52,Ka=class{constructor(e,n){let s=rh/ih(e),r={x:s,y:s*n};this.map=e,this.cities=e.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=Eo(this.cities),this.ticketById=Eo(e.tickets);let a=e.routes.filter(({id:c,twin:l})=>!l||c<l),i=Eo(e.routes);this.tracks=a.flatMap(c=>{let l=c.between.map(y=>this.cityById[y]),d={from:l[0].at,to:l[1].at},[p,h]=l.map(y=>this.#t(c,y,a)),g=Math.max(0,1-p-h-ah*c.length/tt(d.from,d.to)),w={from:P(d,p+g/2),to:P(d,1-h-g/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,b)=>{let{from:O,to:_}=ch(w,c.twin?2*b-1:0);return{...y,name:this.nameOf(y),from:O,to:_,course:[d.from,O,_,d.to]}})}),this.trackById=Eo(this.tracks),this.ground={bounds:Re(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:e}){let[n,s]=e.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=e=>this.nameOf(this.ticketById[e]);#t(e,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==e&&i.between.includes(n.id)).map(i=>{let c=Kt(n.at,r(i))-Kt(n.at,r(e)),l=Math.acos(Math.cos(c*Math.PI/180));return Rl*(2+ +!!e.twin+ +!!i.twin)/2/Math.tan(Math.max(l,.1)/2)});return Math.min(.3,Math.max(1.3*Gn,...a)/tt(n.at,r(e)))}},Xt=Ys({upright:1.7,wide:1.3},t=>t.cities,(t,e)=>new Ka(t,e)),Eo=t=>Object.fromEntries(t.map(e=>[e.id,e]));function ih({cities:t,routes:e}){let n=Eo(t),s=e.map(({between:r})=>tt(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function ch({from:t,to:e},n){let s=n*Rl/tt(t,e),[r,a]=[s*(t.y-e.y),s*(e.x-t.x)];return{from:{x:t.x+r,y:t.y+a},to:{x:e.x+r,y:e.y+a}}}var Ja=o("Press Claim."),Ll={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Ja],[o("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),Ja],[o("And your red card reaches New Orleans."),Ja],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:t=>t.flatMap(e=>e.type==="claim_route"?e.route:[])};var lh=60;function Ut(t,e,n=""){let{game:s,guidance:r}=t,a=t.isMyTurn?t.mySeat:s.seats[s.waiting_on[0]],i=t.hintAwaitedAt===s.version&&!t.isSending;return m`
    <div class="prompt ${t.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${t.isSending?o("Sending your turn…"):e}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?dh(a.deadline,mh(s,a)):u}
    </div>
  `}var mh=(t,{seat:e,time_outs:n})=>e===t.you&&n>0&&n+1===t.time_outs_to_forfeit,dh=(t,e)=>m`
  <span class="deadline ${e||ae(t)<lh?"urgent":""}">
    ${I("clock")}${e?o("{time}, or you forfeit",{time:zt(t)}):zt(t)}
  </span>
`;function Wn(t){let{game:e}=t;if(e.status!=="running")return u;if(!e.waiting_on.length)return Ut(t,o("Scoring…"));let s=e.waiting_on.length===1&&e.waiting_on[0]===e.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:ce(e,e.waiting_on.filter(r=>r!==e.you))});return Ut(t,s,uh(t))}function uh({game:t,mySeat:e,isPlaying:n,plannedSteps:{length:s}}){let r=Ln(t.seats[t.waiting_on[0]]);return r?o("On vacation until {date}.",{date:Q(r)}):e?n?s?$("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var He=(t,e,n,s="primary")=>nt(e,v(e,()=>t.sendTurn(n),{kind:s,disabled:t.isBusy||!n.length})),At=(t,e,n,s)=>nt(e,v(m`<span>${e}</span>`,n,{kind:"quiet tool",icon:t,...s})),za=t=>J.gamesAwaitingMe().filter(({id:e})=>e!==t.id);function Io({game:t,guidance:e}){let[n]=za(t);return!n||e!==null?u:m`<a class="button primary" href="/games/${n.id}">
    ${o("Next game")} ${I("arrow-right")}
  </a>`}var Bl=t=>Se.find(e=>t%e.seconds===0)??Se[3];function Za(t,e,n){let s=Se.find(r=>r.seconds<=Math.min(e,t||e))??Se[3];return s.counted(n(100*t/s.seconds)/100)}var Dl=o("Fill this in."),ph={bot_account:o("That account is a program, and the settings keep programs out."),cannot_substitute:o("That player cannot take this place. Choose a person with no part in it."),control_character:o("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:o("That player is a guest, and must sign up first."),guest_name:o("Names that begin like a guest's are kept for guests. Choose another."),house_bot:o("That is a house bot, which takes no invitations."),member_busy:o("That member has as many games running as anyone can."),member_paused:o("That member is paused."),missing:Dl,mixed_directions:o("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:o("That player already has a seat in this game."),no_such_account:o("Nobody has that username. Check its spelling."),no_such_member:o("No member has that username."),nobody_chosen:o("Choose a player."),not_a_name:o("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:o("Enter a number."),not_a_url:o("Enter a whole address, such as https://example.org/hook."),not_an_email:o("Enter an email address, such as ada@example.org."),not_at_the_table:o("A player whom you chose has withdrawn, or is no longer at this table."),not_playing:o("A bot plays that seat now."),not_public:o("That address is on a private network. Use a public one, or ask the host."),not_whole:o("Enter a whole number."),only_bots:o("At least one of the players must be a person."),password_needed:o("Your password is needed. Load the page again to enter it."),takes_no_invitations:o("That player does not take invitations from you."),username_taken:o("That name is taken, or looks too like one that is. Choose another."),wrong_password:o("That is not your password.")},hh=0;function Yl(t){let n=[...t.querySelectorAll("input")].map(s=>[s.name,fh(s)]);return Object.fromEntries(n.filter(([,s])=>s))}function fh(t){let{validity:e,type:n,value:s,dataset:r}=t;if(e.badInput&&n==="number")return{code:"not_a_number"};let a=t.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(e.valueMissing)return{code:"missing"};if(e.tooShort)return{code:"wrong_length",minimum:t.minLength};if(e.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!s)return null;let[i,c]=[r.least??t.min,r.most??t.max].map(d=>d?Number(d):null),l=Number(s)*(Gl(t)??1);return l<(i??-1/0)||l>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:e.stepMismatch?{code:"not_whole"}:null}function Gl(t){let e=t?.closest(".duration")?.querySelector("select");return e?Number(e.value):null}function gh({code:t,minimum:e,maximum:n},s){return t==="out_of_range"?yh(e,n,Gl(s)):t==="wrong_length"?wh(e??0,n,s):t==="wrong_table_size"?$("This map seats at most {count} player.","This map seats at most {count} players.",n??0):ph[t]??o("This cannot be accepted. Check it, or load the page again.")}function yh(t,e,n){let s=n?Za(t??0,n,Math.ceil):t??0,r=n?Za(e??0,n,Math.floor):e??0;return e==null?o("Enter at least {least}.",{least:s}):t==null?o("Enter at most {most}.",{most:r}):o("Enter from {least} to {most}.",{least:s,most:r})}function wh(t,e,n){if(n?.type==="checkbox")return o("Tick at least one.");let s=n?.type==="password"?n.value:n?.value.trim()??"";return e&&s&&[...s].length>=t?$("Use at most {count} character.","Use at most {count} characters.",e):t>1?$("Use at least {count} character.","Use at least {count} characters.",t):Dl}function Gs(t,e,n=""){t.querySelectorAll("[aria-invalid]").forEach(Qa);let[s,r]=[document.createElement("span"),n?[n]:[]];s.className="unseen";for(let[i,c]of Object.entries(e)){let l=t.querySelector(`[name="${CSS.escape(i)}"]`),d=gh(c,l),p=l&&Wl(l);if(!l||!p){r.push(d);continue}let h=p.querySelector("legend, .label")?.textContent??"";s.append(o("{label}: {why}",{label:h,why:d})," "),$h(l,p,d)}let a=t.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),s.hasChildNodes()&&a.append(s),a.classList.toggle("unseen",!r.length),t.querySelector("[aria-invalid]")?.focus()}function $h(t,e,n){let s=e.querySelector(".fault");s.id||=`fault-${++hh}`,s.textContent=n,t.setAttribute("aria-invalid","true"),t.setAttribute("aria-describedby",s.id),t.closest("details")?.setAttribute("open","")}function Qa(t){let e=Wl(t);e?.querySelector(".fault")?.replaceChildren();for(let n of e?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Wl=t=>t.closest(".field");var Hl=8,Xa=class{constructor(e){this.data=new FormData(e);let n=s=>JSON.stringify([...s]);this.clear=()=>{n(new FormData(e))===n(this.data)&&e.reset()}}exact=e=>String(this.data.get(e)??"");text=e=>this.exact(e).trim();number=e=>Number(this.text(e));seconds=e=>this.text(e)?Math.round(this.number(e)*this.number(`${e}:unit`)):null;isOn=e=>this.data.has(e);all=e=>this.data.getAll(e).map(String)};function W(t,e,n,s={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=s;function l(p){p.preventDefault();let h=p.currentTarget,g=c?{}:Yl(h);Gs(h,g),!Object.keys(g).length&&Da(p,()=>n(new Xa(h)),w=>vh(h,w))}return m`
    <form class="form ${r}" novalidate @submit=${l} @input=${({target:p})=>Qa(p)}>
      ${t}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${e}</button>${i}</div>
    </form>
  `}function vh(t,{code:e,faults:n,message:s}){if(!t.isConnected)return H(s);if(e==="username_taken")return Gs(t,{username:{code:e}});Gs(t,n,Object.keys(n).length?"":s)}var ti=t=>m`<small class="fault"></small>${t?m`<small>${t}</small>`:u}`,ei=(t,e,n)=>m`
  <div class="field">
    <label><span class="label">${t}</span>${e}</label>
    ${ti(n)}
  </div>
`;function V(t,e,n={}){let s=m`<input
    name=${e}
    type=${n.type??"text"}
    value=${n.value??u}
    .value=${String(n.value??"")}
    ?required=${!n.optional}
    autocomplete=${n.autocomplete??"off"}
    autocapitalize=${e.includes("username")?"none":u}
    min=${n.min??u}
    max=${n.max??u}
    minlength=${n.minLength??u}
  />`;return ei(t,s,n.hint)}function le(t,e,{value:n,units:s,min:r,max:a,hint:i,optional:c}){let l=n?Bl(n).seconds:s[0],d=Se.filter(({seconds:h})=>h===l||s.includes(h)),p=m`
    <label>
      <span class="label">${t}</span>
      <input
        name=${e}
        type="number"
        step="any"
        inputmode="decimal"
        value=${n==null?u:n/l}
        ?required=${!c}
        data-least=${r}
        data-most=${a}
      />
    </label>
    <select name="${e}:unit" aria-label=${o("{label}: unit",{label:t})}>
      ${d.map(({seconds:h,name:g})=>jl(h,g,h===l))}
    </select>
  `;return m`<div class="field duration">${nt(n,p)}${ti(i)}</div>`}var Ws=(t,e,n)=>ei(t,m`<textarea name=${e} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function ht(t,e,n,{value:s,hint:r,onChange:a}={}){let c=m`<select name=${e} @change=${({target:l})=>a?.(l.value)}>
    ${n.map(([l,d])=>jl(l,d,l===s))}
  </select>`;return ei(t,c,r)}var jl=(t,e,n)=>m`<option value=${t} .selected=${n}>${e}</option>`,lt=(t,e,{on:n=!1,value:s="on",hint:r}={})=>m`
  <label class="tick">
    <input type="checkbox" name=${e} value=${s} ?checked=${n} .checked=${n} />
    <span><span class="label">${t}</span>${r?m`<small>${r}</small>`:u}</span>
  </label>
`,Fl=(t,e)=>m`
  <fieldset class="field" data-required>
    <legend>${t}</legend>
    ${e}${ti()}
  </fieldset>
`,je=(t,e=o("Password"),n="password")=>V(e,n,{type:"password",autocomplete:`${t}-password`,...t==="new"&&{minLength:Hl,hint:$("At least {count} character.","At least {count} characters.",Hl)}});function Hn(t,e){let n=({target:r})=>r.select(),s=async()=>{try{await navigator.clipboard.writeText(e),H(o("Copied."))}catch{H(o("This browser does not allow copying here. Select the text, and copy it yourself."))}};return m`
    <div class="copyable">
      <input readonly aria-label=${t} .value=${e} @focus=${n} />
      ${v(o("Copy"),s,{icon:"copy"})}
    </div>
  `}async function jn(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(await(await t).blob()),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}ee(()=>document.querySelectorAll("dialog").forEach(t=>t.close()));function B({title:t,text:e,yes:n,fields:s,kind:r="danger"},a){let i=Ul(t,c=>{let l=async p=>{await a(p),c()},d={button:r,beside:v(o("Go back"),c)};return W([m`<p>${e}</p>`,s],n,l,d)});s||[...i.querySelectorAll("button")].at(-1)?.focus()}var Hs=(t,e)=>Ul(t,n=>m`
      <p>${o("Copy it now. It is not shown again.")}</p>
      ${Hn(t,e)}
      <div class="actions">${v(o("Done"),n,{kind:"primary"})}</div>
    `);function Ul(t,e){let n=document.body.appendChild(document.createElement("dialog")),s=()=>n.close();return n.setAttribute("aria-label",t),n.addEventListener("close",()=>{Be(s),n.remove(),document.activeElement===document.body&&ma()}),sn(m`<div class="stack">
      <h2>${t}</h2>
      ${e(s)}
    </div>`,n),n.showModal(),un(s),n}var Fn=async(t,e)=>t.accept(await e),ql=t=>t.isPlaying?[_h(t),bh(t)]:u,js=(t,e,n)=>m`
  <section class="note compact" aria-label=${t}>
    <span role="status">${e}</span>${n}
  </section>
`,pn=(t,e,n)=>v(e,n,{kind:"small",disabled:t.isBusy});function bh(t){let{game:e,where:n}=t;if(!e.take_back)return u;let{seat:s,agreed:r}=e.take_back,a=()=>Fn(t,f("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:e.version,seat:s},c=()=>Fn(t,f("POST /v1/games/{game_id}/take-back",n,i)),l=q(e,s);return s===e.you?js(o("Take-back"),o("You have asked to take your turn back."),pn(t,o("Withdraw"),a)):r.includes(e.you??-1)?js(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:l}),pn(t,o("Decline"),a)):js(o("Take-back"),o("{name} asks to take a turn back.",{name:l}),[pn(t,o("Agree"),c),pn(t,o("Decline"),a)])}function Fe(t){let{game:e,where:n}=t;if(!e.can_take_back||e.take_back)return u;let s=()=>Fn(t,f("POST /v1/games/{game_id}/take-back",n,{version:e.version,seat:t.mySeat?.seat}));return At("rotate-ccw",o("Take back"),s,{disabled:t.isBusy})}function _h(t){let{game:e,where:n}=t,s=e.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return u;let r=()=>Fn(t,f("DELETE /v1/games/{game_id}/cancel",n)),a=()=>Fn(t,f("POST /v1/games/{game_id}/cancel/decline",n));return js(o("Offer to cancel"),t.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:ce(e,s)}),t.mySeat?.wants_to_cancel?pn(t,o("Withdraw"),r):[pn(t,o("Agree"),()=>Kl(t,!0)),pn(t,o("Decline"),a)])}function Vl(t,e){let{allows_cancelling:n,ladder_id:s,seats:r}=t.game,a=s&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!n||a||r.some(i=>i.wants_to_cancel)?u:v(t.hasCompany?o("Offer to cancel"):o("Cancel this game"),()=>Kl(t,!1,e))}function Kl(t,e,n=()=>{}){let s=t.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");B({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await Fn(t,f("POST /v1/games/{game_id}/cancel",t.where,{only_to_agree:e})),n()})}var Un=class{constructor(e,n){this.shown=e,this.dealNow=n,e.signal.addEventListener("abort",()=>Be(this.#o)),this.isOpen&&un(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(e){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:e,isOpen:!0})}button(){let{plan:e,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return u;let r=this.#t?o("Resume plan"):e.status==="active"?o("Change plan"):o("Plan");return At("route",r,this.#e)}controls(e,n,s,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!s.length&&this.shown.plan.status!=="none",c=r&&s.length>0&&this.shown.isMyTurn&&!a,l=async()=>{await this.shown.setPlan(s),this.#s()};return[Ut(this.shown,e,c?o("Saving it plays this turn at once, and the rest as your turns come."):n),[At("arrow-left",o("Back"),this.#o),At("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),At("x",o("Discard"),this.#s),v(i?o("Delete plan"):o("Save plan"),l,{kind:"primary push",disabled:!r||!s.length&&!i})]]}stoppedNote(e){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return u;let r=n.steps[n.index??-1],a=r&&e(r,n.rule??"")||ha(n);return m`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${v(o("Mend it"),this.#e,{kind:"small"})}
      ${v(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let e=this.shown.drafts.get("plan");return this.shown.isPlaying&&e&&e.deal===this.dealNow()?e:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,un(this.#o)};get#n(){let{steps:e,rule:n}=this.shown.plan;return n==="round_over"?[]:e}#o=()=>{let e=this.#t,n=e&&JSON.stringify(e.steps)!==JSON.stringify(this.#n);this.#r(n?{...e,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(e){this.shown.drafts.set("plan",e),this.shown.settle(),Be(this.#o),S()}};var kh=3,xh={west:yt("west, in one letter","W"),east:yt("east, in one letter","E")};function Jl(t,e){let n=Math.max(1,tt(t.from,t.to)/t.length-kh);return Array.from({length:t.length},(s,r)=>{let a=P(t,(r+.5)/t.length);return E`<g transform="translate(${rt(a)})">${e(n,Kt(t.from,t.to))}</g>`})}var hn=(t,e)=>E`<path class=${t} d=${e.map(({course:n})=>Oa(n)).join("")} />`;function zl(t,e,n){let s=n?Ae+1:Ae-4;return E`<g class="route hue-${e} ${n?"wanted":""}">${Jl(t,(a,i)=>E`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Cs[e]??""} transform="scale(${s/14})" />
  `)}</g>`}function Zl(t,e,n){let s=n?Ae+3:Ae-1,r=(a,i)=>E`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${Ye(e)}</text>
  `;return E`<g class="trains seat-${e} ${n?"mine":""}">${hn("line",[t])}${Jl(t,r)}</g>`}var Ql=({at:t,coast:e},{isWanted:n,numbers:s,showsCoast:r})=>E`
  <g class="station ${n?"wanted":""} ${r&&e?"coast":""}" transform="translate(${rt(t)})">
    <g>
      <circle r=${n?Gn+4:Gn-(r&&e?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&e?xh[e]:"")}</text>
    </g>
  </g>
`;function Xl(t,e){let n=e,s=t.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Oa(s);return E`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function tm(t,e){let n=em(t,e);return s=>n.get(s)?.cost??1/0}function Fs(t,e,n){let s=em(e,n);if(!s.has(t))return null;let r=[];for(let a=s.get(t);a?.step;a=s.get(a.from))r.push(a.step);return r}function em(t,e){let n=new Map,s=[[{place:t,from:t}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:l}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:l});for(let d of e(i)){let p=d.between[d.between[0]===i?1:0];(s[r+d.cost]??=[]).push({place:p,from:i,step:d})}}return n}var fn=(t,e)=>t.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>e?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),qt=({claims:t},e)=>t.find(({route:n})=>n===e)?.seat,Po=(t,e,{id:n,twin:s,length:r})=>qt(t,n)===void 0&&qt(t,s)!==(e??-1)&&r<=(t.trains_left[e??-1]??1/0);function ni({locomotive:t=0,...e},n){return t+(n==="grey"?Math.max(0,...Object.values(e)):e[n]??0)}function qn(t,e,n){let[s,{you:r}]=[qt(e,n.id),t];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:q(t,s)});if(qt(e,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!Po(e,r,n))return $("You have only {count} train left.","You have only {count} trains left.",e.trains_left[r]);let a=Nt(t,n),i=Qt({[a]:n.length});if(fn(t,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-ni(e.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var gn="coast to coast",Oh=20,oi=({options:t})=>t.title==="first-journey"&&t.coast_to_coast!=="off";function nm({cities:t},e,{coast_bonus:n}){let{you:s,options:r}=e,a=["west","east"].every(c=>t.some(({coast:l})=>l===c));return s===null||!oi(e)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[s])}function Vn(t,e,n,{seat:s,hand:r},a){let i=({id:d})=>qt(n,d)===s,c=t.tracks.flatMap(d=>{let{between:p,length:h}=d;if(i(d))return{between:p,cost:0,track:d};let g=Nt(e,d),w=2*Math.max(0,h-ni(r,g))+(g==="grey"?1:2);return Po(n,s,d)?{between:p,cost:Oh*h+w,track:d}:[]}),l=t.cities.flatMap(({id:d,coast:p})=>p?{between:[d,` ${p}`],cost:0}:[]);return a.map(d=>{let p=d===gn,h=p?[...c,...l]:c,[g,w]=p?[" west"," east"]:t.ticketById[d].between,y=Fs(g,w,x=>h.filter(({between:N})=>N.includes(x))),b=(y??[]).flatMap(x=>x.track??[]),O=b.filter(x=>!i(x)),_=O.reduce((x,{length:N})=>x+N,0),M=p?[y?.at(0),y?.at(-1)].flatMap(x=>x?.between[0]??[]):[g,w];return{id:d,name:p?o("Coast to coast"):t.ticketName(d),ends:M.map(x=>t.cityById[x]),way:b,needed:O,trains:y&&_<=n.trains_left[s??0]?_:1/0}})}var Us=t=>t.toSorted((e,n)=>e.trains-n.trains||0);var si={mine:2600,coast:3800,theirs:1800},Sh=14,qs=class{#t=[];#e=0;constructor(e,n){this.shown=e,this.map=n,this.#e=e.game.last_event_seq}get#n(){let{events:e,game:n}=this.shown;for(let i of e.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,gn);let[s]=this.#t;if(!s)return;let r=n.state,[a]=Vn(Xt(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:q(n,s.seat)}}line(){let e=this.#n;return e?.goal.way.length?nt(e.key,Xl(e.goal.way,e.goal.ends[0].id)):u}view(){let e=this.#n;return m`<div class="celebration" role="status">
      ${e?nt(e.key,Ah(e)):u}
    </div>`}#o(e,n){e!==null&&this.#t.push({seat:e,id:n})===1&&this.#s()}#s(){let[{seat:e,id:n}]=this.#t,s=n===gn?si.coast:si.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),S()},e===this.shown.game.you?s:si.theirs)}};function Ah({goal:t,isMine:e,name:n}){let s=t.id===gn,[r,a]=t.ends.map(l=>l.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return m`
    <div class="party ${e?"mine":""} ${s?"coast":""}">
      ${Array.from({length:e?Sh:0},()=>m`<i></i>`)}
      <p>
        ${I(s?"flag":"ticket")}<strong>${e?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Eh=400;function Mo(t,e){if(!t.game.allows_hints)return u;let n=()=>JSON.stringify([t.staged,t.drafts.get("plan")]),s=async()=>{let r=n();t.hintAwaitedAt=t.game.version;let a=await Ih(t).finally(()=>t.hintAwaitedAt=null);if(a.version!==t.game.version||t.isSending)return;if(!a.actions)throw new L({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return H(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;e(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Is(i)})),t.settle()};return At("lightbulb",o("Hint"),s)}async function Ih(t){let e=await f("POST /v1/games/{game_id}/hints",t.where);for(;e.status==="pending"&&e.version===t.game.version;){await _t(Eh),t.signal.throwIfAborted();let n={...t.where,hint_id:e.id};e=await f("GET /v1/games/{game_id}/hints/{hint_id}",n)}return e}var Ph=5,Mh={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function om(t,e,n,s){let r=l=>t.game.legal_actions.filter(d=>d.type===l),a=(l,d,p="")=>r(l).length?He(t,d,r(l),`wraps ${p}`):u,i=()=>B(Mh,()=>t.sendTurn(r("swap_tickets"))),c=n?o("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):fn(t.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Ut(t,o("Your turn"),e.staged.remark||c),m`
      ${Mo(t,e.followHint)} ${s} ${Fe(t)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?v(o("Swap tickets"),i,{kind:"wraps",disabled:t.isBusy}):u}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function sm(t,e,n){let{game:s}=t,{claim:r,ways:a}=e,i=qn(s,s.state,n),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("To take the route beside it, tap the cards below.")}`:i;return[Ut(t,n.name,e.staged.remark||c),[At("arrow-left",o("Back"),()=>e.pickRoute(null)),a.length?He(t,o("Claim"),r?[r]:[],"primary push"):u]]}function rm(t,e){let{ways:n,claim:s,layout:r,track:a}=e,i=n.some(({route:l})=>l!==a?.id),c=n.map(l=>{let d=r.trackById[l.route],p=Nt(t,d),h=m`<span>${Va(l.cards)}</span
      >${i?Ds(p,d.length):u}`;return v(h,()=>e.pickWay(l),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:Qt(l.cards),route:Rs[p]}),pressed:l===s})});return m`<div class="payments" role="group" aria-label=${o("Ways to pay")}>
    ${n.length<Ph?m`<small>${o("Pay with")}</small>`:u}${c}
  </div>`}function am(t,e){let{kept:n,staged:s}=e,r=$("Keep {count} ticket","Keep {count} tickets",n.length);return[Ut(t,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[Mo(t,e.followHint),He(t,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var im=(t,e)=>e.flatMap(n=>Nh(Xt(t),n)??[]);function Nh({trackById:t,ticketName:e},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:Qt(Ls(n.data.cards))}):$("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:t[n.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:e(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:e(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var cm=(t,{type:e})=>e==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function Vs(t,[e]){let{trackById:n,ticketName:s}=Xt(t);switch(e.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[e.route].name,cards:Qt(e.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:D(e.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var Ks=class{constructor(e,n){this.shown=e,this.layout=n,this.staged=e.staged??{},this.offered=e.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:e,shown:n}=this;return e?[e.id,e.twin].flatMap(s=>fn(n.game,[s])):[]}get claim(){let e=this.ways.filter(({route:n})=>n===this.staged.route);return e.find(({cards:n})=>Qt(n)===this.staged.cards)??e.at(0)}get kept(){return this.offered.filter((e,n)=>this.isKept(n))}isKept=e=>!this.staged.dropped?.includes(e);pickRoute(e){this.shown.staged=e&&e!==this.staged.route?{route:e}:void 0}pickWay({route:e,cards:n},s){this.shown.staged={route:e,cards:Qt(n),remark:s}}toggleTicket(e){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===e)?r:[]);this.shown.staged={dropped:n}}followHint=([e],n)=>{let s=`${o("The coach suggests {move}.",{move:Vs(this.layout.map,[e])})} ${n}`;if(e.type==="claim_route")this.pickWay(e,s),ke(this.layout.trackById[e.route].course);else{let r=e.type==="keep_tickets"?e.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var Js=class{constructor(e,n){this.planning=e,this.layout=n,this.game=e.shown.game,this.state=this.game.state;let s=e.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>qt(this.state,a)===void 0&&qt(this.state,i)!==r)}toggle(e){let{tracks:n,game:s,state:r}=this;if(n.includes(e))return this.#e(n.filter(i=>i!==e));if(!Po(r,s.you,e))return qn(s,r,e);let a=n.findIndex(({id:i})=>i===e.twin);return this.#e(a<0?[...n,e]:n.with(a,e))}add(e){let n=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),s=a=>+(Nt(this.game,a)==="grey"),r=e.filter(n).toSorted((a,i)=>s(a)-s(i));this.#e([...this.tracks,...r])}controls(e){let{tracks:n}=this,s=$("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(e||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,lm(n),{isSound:!this.#t(),isRemark:e!==""})}whyStopped=(e,n)=>{if(e.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[e.route],a=qt(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:q(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let e=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(e-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(e){return this.planning.steps=lm(e),""}},lm=t=>t.map(({id:e})=>({type:"claim_route",route:e}));var ri=2;function zs(t,e,n={}){let{game:s,state:r,news:a,verdict:i}=e,c=Xt(t),{goals:l=Ch(c,e),chosen:d=[],planned:p=[]}=n,h=T=>T.map(z=>c.trackById[z]),[g,w]=[i?.played,i?.better].map((T=[])=>h(T.flatMap(z=>z.type==="claim_route"?z.route:[]))),y=i?[]:l.flatMap(T=>T.trains<1/0?T.way:[]),b=new Set([...y,...h([...d,...p]),...g,...w]),O=new Map(a.flatMap(({event:T,delay:z})=>T.type==="route_claimed"?[[T.data.route,z]]:[])),_=c.tracks.filter(({id:T})=>qt(r,T)===void 0||O.has(T)),M=T=>l.filter(({ends:z})=>z.includes(T)),x=({route:T,seat:z})=>{let[A,at]=[c.trackById[T],O.get(T)],F=Zl(A,z,z===(i?.seat??s.you??z));return at===void 0?F:En(at,P(A),[hn("fresh-route",[A]),F])},N=E`
    ${hn("way",y)} ${hn("chosen-route",h([...d,...p]))}
    <g class="wide-marks">${ks(g,w)}</g> ${n.glow}
    ${hn("roadbed",_)} ${hn("roadbed wanted",_.filter(T=>b.has(T)))}
    ${_.map(T=>zl(T,Nt(s,T),b.has(T)))}
    ${ut(r.claims,({route:T})=>T,x)}
    ${c.cities.map(T=>Ql(T,{isWanted:M(T).length>0,numbers:M(T).map(({number:z})=>z).filter(Boolean).join("·"),showsCoast:oi(s)}))}
    ${h(p).map((T,z)=>An(P(T),z+1,"step large"))}
  `,U=h(r.claims.map(({route:T})=>T));return{map:t,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:U.length,all:t.routes.length}),drawing:N,cityRadius:Gn,names:[...xs(g,w),...c.cities.map(T=>({at:T.at,text:T.name,wanted:M(T).length>0}))],keepClear:_e([...b],Ae-4),betterClear:_e([...c.tracks,...U],Ae-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Ch(t,{game:e,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??e.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},l=Vn(t,e,n,c,a?.tickets[i??-1]??n.my_tickets);return Us(l).slice(0,ri).map((d,p)=>({...d,number:String(p+1)}))}function dm(t,{name:e,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},l){let d=s.map(y=>Ds(Nt(t,y),y.length)),h=r===1/0?o("out of reach"):r?null:o("already joined"),g=m`
    <span class="stub">${c??(n||I("flag"))}</span>
    <span class="journey">${e}</span>
    <span class="needs">${h?m`<small>${h}</small>`:d}</span>
  `,w=h?o("{ticket}, {standing}",{ticket:e,standing:h}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:e});return v(Pn(g,w),l,{kind:`ticket ${a?"shown":""}`,pressed:i})}var Zs=(t,e,{completed_tickets:n,coast_bonus:s},r,a)=>m`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${e.seats.map(({seat:i})=>{let c=[...n[i].map(t.ticketName),...s[i]?[o("Coast to coast")]:[]],l=r(i).map(t.ticketName);return m`<li>
        ${Yt(e,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(d=>mm("done","check",o("completed"),d))}
          ${l.map(d=>mm("","ticket",o("not completed"),d))}
          ${c.length+l.length?u:m`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,mm=(t,e,n,s)=>m`<span class=${t}
    ><span role="img" aria-label=${n}>${I(e)}</span>${s}</span
  >`;var Qs=class{#t=null;#e={};#n="";constructor(e,n){this.shown=e,this.map=n,this.planning=new Un(e,()=>1),this.celebration=new qs(e,n)}scene(e){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:l,drawn:d,suggested:p}=this.#o,h=l.tracks.map(({id:_})=>_),g=c.track&&!s.isOpen?[c.track.id]:[],w={goals:d,chosen:g,planned:h,glow:this.celebration.line()},y=zs(this.map,{game:r,state:a,news:e},w);if(r.status!=="running"||c.offered.length)return y;let b=i.tracks.map(_=>({..._,label:`${_.name}, ${Rs[Nt(r,_)]}. ${qn(r,a,_)}`,chosen:(s.isOpen?h:g).includes(_.id)}));return{...y,targets:b,choose:_=>{s.isOpen?this.#n=_?l.toggle(i.trackById[_]):"":n.isSending||c.pickRoute(_)},beacon:p&&!c.track?P(p):void 0}}dock(){let{shown:e,planning:n}=this,{game:s}=e,r=this.#o,{state:a,layout:i,picks:c,plan:l}=r;if(s.status!=="running"){let{secrets:g}=e;return Zs(i,s,a,w=>g?.title==="first-journey"?g.tickets[w]:[])}let[d,p]=this.#i(r),h=c.ways.length>0&&!n.isOpen;return m`
      ${n.stoppedNote(l.whyStopped)} ${d}
      ${e.mySeat?[h?rm(s,c):this.#a(r),Bs(a.my_hand,this.#r)]:u}
      <div class="actions">${p}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:e,isMyTurn:n,guidance:s}=this.shown,[r,a]=[e.state,Xt(this.map)],i=new Ks(this.shown,a),c=x=>Vn(a,e,r,{seat:e.you,hand:r.my_hand},x),l=Us(c(r.my_tickets)),d=i.offered.length?c(i.offered):l,p=c(nm(a,e,r)&&!i.offered.length?[gn]:[]),h=this.#s([...l.map(({id:x})=>x),...i.offered]),g=[...d.map(x=>({...x,number:h[x.id]})),...p.map(x=>({...x,number:""}))],w=g.filter(({id:x})=>x===this.#t),y=i.offered.length?g.filter((x,N)=>i.isKept(N)):g.slice(0,ri),b=e.status!=="running"?[]:w.length&&!i.offered.length?w:y,O=b.flatMap(x=>x.trains<1/0?x.needed:[]),M=n&&s===null&&!this.planning.isOpen&&!i.staged.remark?O.find(({id:x})=>fn(e,[x]).length):void 0;return{state:r,layout:a,picks:i,plan:new Js(this.planning,a),goals:g,drawn:b,suggested:M}}#s(e){let n=Object.entries(this.#e).filter(([a])=>e.includes(a)),s=this.#e=Object.fromEntries(n),r=1;for(let a of e.filter(i=>!s[i])){for(;Object.values(s).includes(String(r));)r++;s[a]=String(r)}return s}get#r(){let{events:e,game:n}=this.shown,s=e.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Ls(s?.type==="cards_drawn"?s.data.cards??[]:[])}#i({picks:e,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&e.offered.length?am(r,e):e.track?sm(r,e,e.track):r.isMyTurn?om(r,e,s,a.button()):[Wn(r),[a.button(),Fe(r),Io(r)]])}#a({picks:e,plan:n,goals:s,drawn:r}){let a=e.offered.length>0,i=s.map((c,l)=>{let d=r.includes(c),p=()=>a?e.toggleTicket(l):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),ke(c.ends.map(({at:g})=>g))),h=a?{isShown:d,isPressed:d,mark:[c.number,I(d?"check":"x")]}:{isShown:d,isPressed:c.id===this.#t};return dm(this.shown.game,c,h,p)});return m`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var um=()=>m`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${Oe(o("Draw two cards."),o("You may hold any number."))}
    ${Oe(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Oe(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Rh=6,hm={play:(t,e)=>new Qs(t,e),scene:zs,rules:um,lesson:Ll,deeds:im,milestone:cm,turnInWords:Vs,details(t,{game:e,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===e.you;return Zs(Xt(t),e,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?Bs(r?.hands[i]??n.my_hand):u)},figures({options:t},{scores:e,completed_tickets:n,trains_left:s,card_counts:r},a){let c=t.title==="first-journey"&&t.coast_to_coast==="first"?n[a].length:e[a],l=e[a]-c,[d,p]=[s[a],r[a]];return[ai("ticket",m`<b>${c}</b>/${Rh}${l?`+${l}`:""}`,$("{count} point","{count} points",e[a])),ai("train-front",d,$("{count} train left","{count} trains left",d)),ai("copy",p,$("{count} card","{count} cards",p))]},resultColumns(t,{scores:e,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:e}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&pm(t)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(t,{scores:e,golden_ticket:n,longest_routes:s}){return n!==null&&n===t.you?o("You took the Golden Ticket."):n!==null?o("{name} took the Golden Ticket.",{name:q(t,n)}):!pm(t)||!s?void 0:e.some((a,i)=>e.some((c,l)=>a===c&&s[i]!==s[l]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},pm=({options:t})=>t.title==="first-journey"&&t.tie_break!=="none",ai=(t,e,n)=>m`<span role="img" title=${n} aria-label=${n}>${I(t)}${e}</span>`;var Lh={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function fm(t){let e=Lh[t.map.key]?.map(l=>l.split(" ")),n=({between:l})=>e?.some(d=>l.every(p=>d.includes(p)))??!0,s=t.edges.filter(({cost:l})=>l>1),[r,a]=[s.filter(n),s.filter(l=>!n(l))],i=Bh(t,a),c=r.map(l=>`M${rt(P(l))}h0`).join("");return{under:E`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Dh),r.toSorted((l,d)=>P(l).y-P(d).y).map(Yh)]}}function Bh(t,e){let n=new Map;for(let r of e){let[a,i]=r.between.map(l=>t.edgesAt[l].flatMap(({between:d})=>d)),c=a.filter(l=>i.includes(l)&&!r.between.includes(l));for(let l of c){let d=[...r.between,l].sort().join(),p=P({from:P(r),to:t.spots[l]},1/3);n.set(d,{centre:p,fords:[...n.get(d)?.fords??[],P(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${rt(a)}Q${rt(r)} ${rt(c)}`)).join("")}var Dh=t=>E`
  <g class="bridge" transform="translate(${rt(P(t))}) rotate(${Kt(t.from,t.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function Yh(t){let e=P(t),n=.95+.12*Math.sin(tt(e,{x:0,y:0}));return E`<g class="peak" transform="translate(${rt(e)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var gm=10,ii=8,ym={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},ci=t=>fe([t],()=>{let{under:e,over:n}=fm(t);return E`
      ${e} ${Ee("plain-lines",t.edges)}
      <path class="points" d=${Bt(Object.values(t.spots).map(dn))} />
      ${n}
    `}),Ee=(t,e)=>E`<path class=${t} d=${Bt(e)} />`;function wm(t){let e=(s,r=.25,a=.75)=>({from:P(s,r),to:P(s,a)}),n=t.flatMap(s=>s.cost>1?[e(s,.12,.24),e(s,.76,.88)]:e(s));return Ee("openings",n)}var No=(t,e,n="")=>E`
  <g class="rails seat-${t} ${n}">${Ee("sleepers",e)}${Ee("bed",e)}${Ee("shine",e)}</g>
`,$m=(t,e,n)=>En(n,P(e),E`${Ee("fresh-rail",[e])}${No(t,[e])}`),li=t=>An(P(t),t.cost,t.cost>1?"price costly":"price"),mi=({at:t,colour:e},{isWanted:n,isDealt:s,seat:r})=>E`
  <g class="city hue-${e} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${rt(t)})">
    ${n?E`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${ym[e]} />
  </g>
`,Xs=(t,e,n="")=>E`
  <g class="marker seat-${e} ${n}" transform="translate(${rt(t)})">
    <circle r="12" /><text>${Ye(e)}</text>
  </g>
`,di=t=>m`<svg class="sign hue-${t}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${ym[t]} />
  </svg>`;function ui({lattice:t,state:e,stepsAt:n}){return t.citiesOf(e.my_cities).map(s=>({city:s,costTo:tm(s.point,n)}))}function vm(t){let{lattice:e,network:n,start:s}=t,r=ui(t),a=[...t.openPoints,...t.isPlan&&t.marker?[t.marker]:[]];function i({between:c,cost:l}){let[d,p]=n.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:b})=>s&&b(p)+l<=b(s)),g=e.edgeName([d,p]),w=l>1?o("Costly rail {where}",{where:g}):o("Rail {where}",{where:g}),y=D(h.map(({city:b})=>b.name));return y?o("{rail}, towards {cities}",{rail:w,cities:y}):w}return[...a.map(c=>({id:c,from:e.spots[c],to:e.spots[c],label:o("Marker at {place}",{place:e.placeName(c)}),chosen:c===t.marker})),...[...t.rails,...t.openEdges].map(c=>({...c,label:i(c),chosen:t.rails.includes(c)}))]}var bm=({colour:t,name:e},n)=>m`<span class="standing">${di(t)}${n}</span
    ><span class="place">${e}</span>`;function _m(t,e){let n=t.isPlan?t.emptied:t,s=ui(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,l]=Wh(r.name,i,t.isPlan&&t.network.has(r.point));return v(Pn(bm(r,c),l),()=>e(r),{kind:`city-card ${i===0?"done":""}`})});return m`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function Wh(t,e,n){return e===0?[I("check"),o("{city}, joined",{city:t})]:n?[[e,I("route")],o("{city}, in your plan",{city:t})]:e===null?[u,t]:[e,$("{city}, {count} away","{city}, {count} away",e,{city:t})]}var km=(t,e,n)=>m`
  <div class="city-cards">
    ${t.citiesOf(e).map(s=>{let r=n.has(s.point),a=m`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${I(r?"check":"x")}</span
      >`;return m`<div class="city-card ${r?"done":""}">${bm(s,a)}</div>`})}
  </div>
`,tr=(t,e,n)=>m`
  <ul class="plain">
    ${n.map((s,r)=>s.length?m`<li>
            ${Yt(e,r)}
            <span class="city-names">
              ${t.citiesOf(s).map(({colour:a,name:i})=>m`<span>${di(a)}${i}</span> `)}
            </span>
          </li>`:u)}
  </ul>
`;var er=40,Hh=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],xm=(t,e)=>Hh[Math.round(Kt(t,e)/45+8)%8],Gt=t=>t.toSorted().join("_"),pi=class{constructor(e,n){let s={x:er,y:er*n};this.map=e,this.spots=Object.fromEntries(e.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=e.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(l=>this.spots[l]);return{id:Gt(r),between:r,cost:a,from:i,to:c}}),this.cities=e.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(e.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Re(Object.values(this.spots),.55*er),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=e=>this.edgeById[Gt(e)];citiesOf=e=>e.flatMap(n=>this.cityById.get(n)??[]);nearestCity=e=>ve(this.cities,({at:n})=>tt(n,e));placeName(e){let n=this.spots[e],s=this.nearestCity(n);if(s.point===e)return s.name;let[[r,a],[i,c]]=[e,s.point].map(d=>d.split(",").map(Number)),l=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:l,way:xm(s.at,n),city:s.name})}edgeName([e,n]){let[s,r]=[this.spots[e],this.spots[n]],a=xm(s,{x:r.x,y:s.y+(r.y-s.y)*(er/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(e),way:a})}},Ct=Ys({upright:1.6,wide:1},t=>t.points,(t,e)=>new pi(t,e));function nr({rails:t,completion_rails:e},n){let s=e.filter(r=>r.seat===n);return new Set([...t,...s].map(({edge:r})=>Gt(r)))}function yn(t,e,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of t.edgesAt[r])if(e.has(a))for(let c of i)s.add(c);return s}var jh=199,Rt=t=>({marker:t.find(e=>e.type==="place_marker")?.point??null,rails:t.flatMap(e=>e.type==="place_rail"?Gt(e.edge):[])}),Co=class t{rails=[];constructor(e,n,s,{marker:r,rails:a},i){this.lattice=e,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=nr(n,s),this.network=yn(e,this.track,this.start);let l=a.map(d=>e.edgeById[d]);for(let d;d=l.find(p=>this.#t(p));)this.rails.push(d),this.track.add(d.id),this.network=yn(e,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((e,{cost:n})=>e+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=jh?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(e=>!this.state.markers.includes(e))}get openEdges(){let e=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(e)].filter(n=>this.#t(n))}get steps(){let e=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...e]:e}toggled(e){let n=this.rails.map(r=>r.id);if(e in this.lattice.spots)return{marker:e===this.marker?null:e,rails:n};let s=n.includes(e);return{marker:this.marker,rails:s?n.filter(r=>r!==e):[...n,e]}}towards(e){if(this.start===null||this.openPoints.length)return this.toggled(e);let n=(Fs(this.start,e,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=e=>this.lattice.edgesAt[e].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new t(this.lattice,this.state,this.seat,Rt([]),this.isPlan)}get undone(){return Rt(this.steps.slice(0,-1))}#t({id:e,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(e)&&s<=this.budget}};var or=o("That is your turn. Press Send turn."),Tm={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),or],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),or],[o("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),or],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),or],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(t){let{marker:e,rails:n}=Rt(t);return e?[e]:n}};function Om(t,e,{remark:n,planButton:s,stage:r}){let a=(p,h)=>{let{marker:g,rails:w}=Rt(p),{spots:y,edgeById:b}=e.lattice;r({marker:g,rails:w},`${Fh(p,w.length)} ${h}`),ke(g?[y[g]]:w.map(O=>b[O].to))},[i,c]=qh(e),l=At("undo-2",o("Undo"),()=>r(e.undone),{disabled:t.isSending}),d=e.state.phase==="completing"?u:[Mo(t,a),s,Fe(t)];return[Ut(t,i,n||c),[e.isEmpty?d:l,Uh(t,e)]]}function Sm({openPoints:t,budget:e}){return t.length?o("Tap a point that has no marker."):e===1?o("Tap a green line. Only a plain rail still fits this turn."):e?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function Fh(t,e){return t.some(({type:n})=>n==="end_turn")?e?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function Uh(t,{state:{phase:e},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,l="primary")=>He(t,i,c,`${l} push`);return e==="markers"?a(o("Place marker"),n):e==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):e==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function qh({state:t,budget:e,spent:n,isEmpty:s,hasJoinedAll:r}){if(t.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=t.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(t.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[e]]}var wn={width:340,margin:14,lane:15};function Am(t,{scores:e,ending_score:n},s){let r=t.options.title==="transamerica"?t.options.starting_points:0,a=Math.min(0,...e),i=h=>wn.margin+(r-h)/(r-a)*(wn.width-2*wn.margin),c=Math.ceil((r-a)/17),l=Array.from({length:r-a+1},(h,g)=>a+g),d=wn.lane*e.length+8,p=e.map((h,g)=>`${q(t,g)} ${h}`).join(", ");return m`
    <svg
      class="score-track"
      viewBox="0 0 ${wn.width} ${d+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:p,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${wn.width-i(n)}
        height=${d}
      />
      <path class="buffers" d="M${i(n)} 0V${d}" />
      ${l.filter(h=>h%c===0).map(h=>E`
            <path class="mark" d="M${i(h)} 0V${d}" />
            <text class="figure" x=${i(h)} y=${d+8}>${h}</text>
          `)}
      ${e.map((h,g)=>{let w=wn.lane*g+11;return E`<g class="token seat-${g}">
          <path class="slide" d="M${i(h+s[g])} ${w}H${i(h)}" />
          <circle cx=${i(h)} cy=${w} r="8" /><text x=${i(h)} y=${w}>${Ye(g)}</text>
        </g>`})}
    </svg>
  `}function Em(t,e){let n=Ct(t),s=c=>e.flatMap(l=>l.type===c?[l.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...e.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:sr(n,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:sr(n,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function Im(t,e,n){switch(e.type){case"round_started":return o("Round {round} began.",{round:e.data.round});case"round_ended":return e.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:ce(n,e.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=e.data.last_round,a=r.map((i,c)=>hi(n,c,i));return o("Round {round} was scored: {losses}.",{round:s,losses:D(a)})}default:return}}function hi(t,e,n){if(e===t.you)return n?$("You lost {count} point","You lost {count} points",n):o("You lost nothing");let s=q(t,e);return n?$("{name} lost {count} point","{name} lost {count} points",n,{name:s}):o("{name} lost nothing",{name:s})}function Pm(t,e){let n=Ct(t),s=e.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:sr(n,[s.point])});let r=e.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:sr(n,r.flat())}):o("no more rails")}function sr({cities:t,spots:e,nearestCity:n},s){let r=t.filter(({point:c})=>s.includes(c)),a=new Set(s).size<s.length||s.length<=2;if(r.length&&(a||r.length>1))return o("at {cities}",{cities:D(r.map(({name:c})=>c))});let i=a?s.slice(-1):s.filter((c,l)=>l%2);return o("near {cities}",{cities:D([...new Set(i.map(c=>n(e[c]).name))])})}function rr(t,e,n,s,r){let a=n.last_round;if(!a)return u;let i=new Set(a.rails.map(({edge:d})=>Gt(d))),c=a.points_lost.map((d,p)=>{let h=hi(e,p,d),g=[Dt(p),m`<b class=${d?"lost":"gained"}>${d?`−${d}`:I("check")}</b>`];return v(Pn(g,h),()=>r?.(p),{kind:"loss",pressed:p===s,disabled:!r})}),l=a.points_lost[s]?a.markers[s]:t.citiesOf(a.cities[s])[0].point;return m`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${q(e,s)}</bdi></b> ${Vh(a.completions[s].map(t.edge))}
      </p>
      ${km(t,a.cities[s],yn(t,i,l))}
      ${Am(e,n,a.points_lost)}
    </section>
  `}function Vh(t){if(!t.length)return m`<span>${o("No rail is missing.")}</span>`;let e=[1,2].flatMap(s=>{let r=t.filter(a=>a.cost===s).length;return r?m`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=t.reduce((s,{cost:r})=>s+r,0);return m`<span>
    ${o("Missing rails:")} ${e[0]} ${e[1]?m`+ ${e[1]}`:u} = <b>${n}</b>
  </span>`}var Ue=({last_round:t,round:e})=>t?.round===e,Ro=({you:t},{points_lost:e})=>t!==null&&e[t]?t:e.indexOf(Math.max(...e));function Lo(t,e,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=e,l=Ct(t);if(Ue(a)&&a.last_round)return fi(t,r,a.last_round,Ro(r,a.last_round));let d=a.cities??(i?.title==="transamerica"?i.cities:null),p=c?.seat??r.you,h=d?.[p??-1]??a.my_cities,g=nr(a,p),w=yn(l,g,a.markers[p??-1]??null),y=l.edges.filter(({id:A,between:at})=>g.has(A)&&w.has(at[0])),b=a.completion_rails.filter(({seat:A})=>A===p||p===null),[O,_]=[c?.played,c?.better].map(A=>Jh(l,A??[])),M=n?.rails??[],x=s&&n?n.openEdges:[],N=E`
    ${ci(l)} ${Ee("network",y)} ${wm(x)}
    ${zh(l,e)} ${Nm(l,r,b,"missing")}
    ${No(p??0,M,n?.isPlan?"planned":"staged")}
    ${Cm(l,r,h,c?null:d)} ${Zh(l,e)}
    ${M.map((A,at)=>n?.isPlan?An(P(A),at+1,"step"):A.cost>1||a.phase==="completing"?li(A):null)}
    ${n?.marker?Xs(l.spots[n.marker],p??0,"staged"):null}
    ${ks(O,_)}
  `,U=[...a.rails,...b].map(({edge:A})=>l.edge(A)),T=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),z=Mm(l,N,h,[...U,...M,...O,..._],[...a.markers,n?.marker]);return{...z,names:[...xs(O,_),...z.names],openings:_e(x,ii),description:T,chapter:`building-${a.round}-${c?.version}`,focus:[...O,..._].flatMap(({from:A,to:at})=>[A,at])}}function fi(t,e,n,s){let r=Ct(t),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:p})=>r.edge(p)),c=n.cities.map((p,h)=>h===s?p:[]),l=E`
    ${ci(r)} ${Ee("finished-rails",i)} ${No(s,a,"missing")}
    ${Cm(r,e,[],c)} ${Xs(r.spots[n.markers[s]],s)}
    ${a.map(li)}
  `,d=Mm(r,l,c[s],[...i,...a],[n.markers[s]]);return{...d,keepClear:[...d.keepClear,..._e(a.map(p=>dn(P(p))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:q(e,s)}),names:d.names.filter(({wanted:p})=>p),chapter:`scored-${s}`,focus:a.flatMap(({from:p,to:h})=>[p,h])}}var Mm=({map:t,ground:e,cities:n,spots:s},r,a,i,c)=>({map:t,ground:e,drawing:r,cityRadius:gm,names:n.map(({id:l,at:d,name:p})=>({at:d,text:p,wanted:a.includes(l)})),keepClear:[..._e(i,ii),..._e(c.flatMap(l=>l?dn(s[l]):[]),18)],betterClear:_e(e.links.filter(Kh).map(l=>dn(P(l))),12),targets:[]}),Kh=t=>t.cost>1;function Jh({spots:t,edgeById:e},n){let{marker:s,rails:r}=Rt(n);return s?[dn(t[s])]:r.map(a=>e[a])}function zh(t,{game:e,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:l})=>c.type==="rail_placed"?[[Gt(c.data.edge),l]]:[])),i=({edge:c})=>a.has(Gt(c));return[Nm(t,e,n.rails.filter(c=>!i(c))),ut(n.rails.filter(i),({edge:c})=>Gt(c),({edge:c,seat:l})=>$m(l,t.edge(c),a.get(Gt(c))??0))]}var Nm=(t,e,n,s)=>e.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return No(r,a.map(({edge:i})=>t.edge(i)),s)}),Cm=(t,e,n,s)=>t.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=e.seats.length;return a<0?mi(r,{isDealt:i,isWanted:n.includes(r.id)}):mi(r,{isDealt:i,isWanted:!0,seat:a})}),Zh=({spots:t},{state:e,news:n})=>e.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=Xs(t[s],r);return a?En(a.delay,t[s],i):i});var ar=class{#t={version:0,text:""};#e=!1;#n=null;constructor(e,n){this.shown=e,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Un(e,s)}scene(e){let{shown:n,map:s}=this,r=this.#r;if(r)return fi(s,n.game,r,this.#p(r));let a={game:n.game,state:this.#o,news:e},i=this.#i;return!i||!this.#s?Lo(s,a,{draft:i}):{...Lo(s,a,{draft:i,isOpen:!0}),targets:vm(i),choose:(c,l)=>{let d=i.lattice.cities.find(p=>p.at===l);c?this.#a(i.toggled(c)):d&&!i.network.has(d.point)?this.#u(i,d):this.#l(Sm(i))}}}dock(){let{shown:e}=this,n=this.#r;if(n)return this.#f(n);let s=this.#i,{cities:r}=this.#o,a=r?tr(Ct(this.map),e.game,r):u;if(!s)return[Wn(e),a,m`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#h(s);return m`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${_m(s,l=>this.#u(s,l))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[e,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=e;if((this.shown.isMyTurn||Ue(e))&&(this.#e=!1),Ue(e)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,l=s&&e.markers[n.you??0]===null;return i&&l&&!c?a:null}get#i(){let{game:e,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(e.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?Rt(this.planning.steps):r??Rt([]);return new Co(Ct(this.map),this.#o,e.you,i,a)}#a=(e,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#d(e):s.staged=e,this.#l(n)};#d({marker:e,rails:n}){let[s,{steps:r}]=[Ct(this.map),this.planning],a=l=>new Co(s,this.#o,this.shown.game.you??0,l,!0),i=a(Rt(r)).start===null,c=a({marker:e,rails:i?Rt(r).rails:n});return c.start===null?r.filter(({type:l})=>l==="place_rail"):c.steps}#l(e){this.#t={version:this.shown.game.version,text:e}}#u(e,n){if(!this.#s||this.shown.guidance!==null||e.network.has(n.point))return ke([n.at]);let s=e.towards(n.point),r=s.marker===e.marker&&s.rails.length===e.rails.length;this.#a(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=e.lattice.edgeById[s.rails[s.rails.length-1]];return ke([a?.to??n.at])}#c=e=>{let n=e.type==="place_marker"?this.#o.markers.indexOf(e.point):-1;return n<0?void 0:o("{name} put a marker on your point.",{name:q(this.shown.game,n)})};#h(e){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let i=e.start?0:Rt(s.steps).rails.length,c=e.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),l=$("Your plan: {count} rail","Your plan: {count} rails",e.rails.length+i);return s.controls(l,r||c,e.steps,{isSound:!i,isRemark:r!==""})}let a=s.button();return n.isMyTurn?Om(n,e,{remark:r,planButton:a,stage:this.#a}):[Wn(n),[a,Fe(n),this.#m(),Io(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?At("history",o("Last round"),()=>this.#e=!0):u}#p(e){return this.#n?.round===e.round?this.#n.seat:Ro(this.shown.game,e)}#f(e){let[{shown:n},s,{round:r}]=[this,this.#o,e],a=g=>this.#n={round:r,seat:g},i=rr(Ct(this.map),n.game,s,this.#p(e),a);if(n.game.status!=="running")return m`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},l=n.game.you===null?null:e.points_lost[n.game.you],d=l?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",l):l===0?o("You joined all five cities, and lose nothing!"):"",p=Ue(s)&&!n.isMyTurn,h=Ue(s)?He(n,o("Next round"),[{type:"confirm_round"}],"primary push"):v(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return m`
      ${p?Wn(n):Ut(n,o("Round {round} is over",{round:r}),d)}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${p?Io(n):h}
      </div>
    `}};var Rm=()=>m`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${Oe(o("Cities."),o("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Oe(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${Oe(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Oe(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Lm={play:(t,e)=>new ar(t,e),scene:Lo,rules:Rm,lesson:Tm,deeds:Em,milestone:Im,turnInWords:Pm,details(t,{game:e,state:n,secrets:s}){if(Ue(n)&&n.last_round)return rr(Ct(t),e,n,Ro(e,n.last_round));let r=e.seats.map(({seat:i})=>i===e.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return tr(Ct(t),e,a)},figures:(t,{scores:e},n)=>m`<b>${e[n]}</b> <span class="unit">${$("point","points",e[n])}</span>`,resultColumns:(t,{scores:e})=>[{heading:o("Points"),cells:e}]};var qe={transamerica:Lm,"first-journey":hm};var Bm=({take_back:t,seats:e})=>JSON.stringify([t,e.map(n=>n.wants_to_cancel)]),Kn=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(e,n,s,r){this.game=e,this.events=n,this.signal=s,this.drafts=r,this.where={game_id:e.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let e=this.game.seats.filter(({seat:n})=>n!==this.game.you);return this.mySeat!==null&&e.some(({username:n,bot_level:s})=>n||!s)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let e=this.drafts.get("turn");return e?.version===this.game.version?e.staged:void 0}set staged(e){this.drafts.set("turn",e&&{version:this.game.version,staged:e})}accept(e){if(e.last_event_seq<this.game.last_event_seq)return;let n=e.version!==this.game.version||e.status!==this.game.status,s=Bm(e)!==Bm(this.game);this.game=e,n&&(this.staged=void 0),(n||s)&&this.settle(),S()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,S()},450)}async sendTurn(e){}async setPlan(e){}};var Xh=1100,ir=class extends Kn{#t=-1;constructor(e,n,s,r){super(tf(e),[],r,new Map),this.positions=e.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:e})=>e.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(e){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(e)!==n(this.taught))return this.staged=void 0,H(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await _t(Xh),this.signal.aborted)return;this.#n()}}#n(){let{taught:e,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:e})}};function tf({options:t}){let e=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:t.title,options:t,seats:e,you:0,last_event_seq:0,annulled_reason:null}}async function Dm({params:{title:t},query:e,signal:n}){if(!Object.hasOwn(qe,t))return pt(404);let s=qe[t],{lesson:r}=s,[a,i,c]=await Promise.all([K(),ws(`recordings/${t}.json`),f("GET /v1/titles/{title}/maps/{map}",{title:t,map:r.map}),vs({title:t,key:r.map})]);if(!i)throw wo();let l=a.find(x=>x.key===t),d=new ir(i,r,Number(e.get("step")),n),[p,h]=[s.play(d,c),new Yn(d,s,c)],g=e.has("step"),w=!1;function y(x){let T=(g?r.targetsOf(d.taught):[]).flatMap(A=>x.targets.find(at=>at.id===A)??[]).find(({chosen:A})=>!A);return{...x,targets:T?[T]:[],choose:A=>{w=!A&&!!T,A&&x.choose?.(A)},beacon:T&&P(T)}}function b(x,N){if(!d.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(w&&!x)return o("Tap inside the blue ring.");let[U,T]=r.steps[d.step];return x&&N?T??U:U}let O=()=>m`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${v(o("Start"),()=>g=!0,{kind:"primary push"})}
    </div>
  `,_=()=>m`
    <section class="ending won">
      <h2 role="status">${I("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${p.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${t}">${o("Rules")}</a>
      ${v(o("Play a real game"),()=>To(l,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function M(){let{game:x,step:N}=d,U=y(p.scene(h.news)),T=!U.beacon;d.guidance=b(T,r.targetsOf(d.taught).length>0),g&&!n.aborted&&location.search!==`?step=${N}`&&history.replaceState(history.state,"",`?step=${N}`);let z=r.steps.length,A=m`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(N+1,z),total:z})}</small
    >`;return m`
      <div class="table lesson ${T?"ready":""} ${x.result?"over":""}">
        ${Cn("/",o("Leave the lesson"),xe(l),"",A)}
        ${Bn(x,x.state,x.waiting_on,s)} ${h.view()} ${Nn(U)}
        <section class="dock" aria-label=${o("Your move")}>
          ${x.result?_():g?p.dock():O()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:l.name}),fullScreen:!0,view:M}}var cr=t=>m`
  <dl class="facts">
    ${t.map(([e,n])=>m`<div>
          <dt>${e}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,Y=(t,e,n)=>t.length?m`<ul class="rows">
        ${ut(t,ef,s=>m`<li>${e(s)}</li>`)}
      </ul>`:m`<p class="empty">${n}</p>`,ef=(t,e)=>t.id??t.game_id??t.account_id??e,X=(t,e)=>m`<span class="lines"><b>${t}</b><small>${e}</small></span>`;var lr=({status:t,state:e})=>t==="cancelled"&&!e;function Jn({cancel_reason:t,creator_id:e,seats:n}){if(t==="expired")return o("Not filled in time");let s=t==="declined",r=n.find(i=>s?i.status==="declined":i.account_id===e);if(!r?.username||!(s||t==="called_off"))return o("Cancelled");if(r.account_id===k()?.id)return s?o("You declined"):o("You called it off");let a=r.username;return s?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var Bo=t=>t.creator_id===k()?.id,$n=({seats:t})=>t.flatMap(({status:e,username:n})=>e==="invited"&&n?n:[]),Ve=({seats:t})=>t.filter(({status:e})=>e==="open").length;function mr(t){let e=ie(t.clock);return $n(t).length+Ve(t)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:e}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:e})}var dr=({id:t})=>f("POST /v1/games/{game_id}/join",{game_id:t}),ur=({id:t})=>f("POST /v1/games/{game_id}/leave",{game_id:t});var pr=t=>t.legal_actions.length>0;function zn(t){if(t.status==="open")return nf(t);let e=Tt(t.updated_at);if(lr(t))return{text:Jn(t),time:e};let n=t.you===null?null:t.seats[t.you],s=!t.annulled&&!t.correction;return t.cancel_reason==="reseated"?{text:o("Dealt again"),time:e}:n?.status==="resigned"&&s?{text:o("You resigned"),time:e}:n?.status==="forfeited"&&s?{text:Ao(t,n.seat)?o("You forfeited on time"):o("You forfeited"),time:e}:t.status!=="running"?{text:Dn(t),time:e}:n?of(t,n):{text:o("In play"),time:e}}function nf(t){if(Ge(t))return{text:o("You are invited"),time:Tt(t.created_at),needsMe:!0};let e=Ve(t);return{text:e?$("{count} seat free","{count} seats free",e):o("Waiting for {names}",{names:D($n(t))}),time:o("Clock: {time}",{time:Jt(t.clock.bank_seconds)})}}function of(t,e){let n=t.waiting_on.filter(a=>a!==e.seat),s=rf(t,pr(t)?e:t.seats[n[0]]),r=sf(t,e);return r?{text:r,time:s,needsMe:!0}:n.length?{text:o("Waiting for {names}",{names:ce(t,n)}),time:s}:{text:t.waiting_on.length?o("Your time ran out"):o("Being scored"),time:s}}function sf(t,e){return t.take_back&&!t.take_back.agreed.includes(e.seat)?o("Allow a take-back?"):pr(t)?o("Your turn"):!e.wants_to_cancel&&t.seats.some(s=>s.wants_to_cancel)?o("Agree to cancel?"):null}function rf(t,e){return t.clocks_paused?o("Clocks paused"):e&&Ln(e)?e.account_id===k()?.id?o("You are on vacation"):o("On vacation"):e?.deadline?zt(e.deadline):Tt(t.updated_at)}var Ie=(t,e,n)=>Y(t,s=>af(s,e),n);function af(t,e){let{text:n,time:s,needsMe:r}=zn(t);return m`
    <a class="row game-row" href="/games/${t.id}">
      ${re(t.title,"thumbnail")}
      <span class="lines">
        ${X(m`${Te(e,t.title)}
          ${t.ladder_id?m`<span class="pill">${o("Ladder")}</span>`:u}
          ${t.tournament_id?m`<span class="pill">${o("Tournament")}</span>`:u}`,cf(t))}
        <span class="standing">
          ${r?m`<span class="pill bright">${n}</span>`:m`<span>${n}</span>`}
          <small>${s}</small>
        </span>
      </span>
    </a>
  `}function cf(t){let e=Ps(t);return e?t.seats.some(s=>s.account_id&&s.account_id===k()?.id)?o("with {names}",{names:e}):e:t.status==="open"?o("Nobody else yet"):o("Nobody else")}async function Ym({signal:t}){let[e,n]=await Promise.all([K(),k()?lf(t):null]);return n?.current.length||n?.past.items.length?{title:o("My games"),view:()=>df(e,n)}:{title:o("Play"),view:()=>mf(e)}}async function lf(t){await J.whenKnown(),J.whenAnyComes(j,t);let[e,n]=await Promise.all([R("GET /v1/games",{stage:"current"}),wt("GET /v1/games",{stage:"past",limit:5})]),s=({seats:c,you:l})=>c[l??-1].deadline??"9",r=e.filter(pr);r.sort((c,l)=>s(c).localeCompare(s(l)));let a=e.filter(c=>zn(c).needsMe),i=e.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...e])],past:n}}function mf(t){let e=st("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>m`<a href="/sign-in">${n}</a>`});return m`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Fa(t,[])} ${k()?u:m`<p class="centred faint">${e}</p>`}
  `}var df=(t,{myTurn:e,current:n,past:s})=>m`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${e.length?"":"primary"}" href="/new"
      >${I("plus")}${o("New game")}</a
    >
  </header>
  ${e.length?uf(e):u}
  ${Ie(n,t,o("You have no game on. Start one below."))}
  ${k()?.guest?m`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${bt("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:u}
  ${s.items.length?m`<h2>${o("Past games")}</h2>
          ${Ie(s.items,t,"")}${xt(s)}`:u}
  <h2>${o("Start a game")}</h2>
  ${Fa(t,[...n,...s.items])}
`,uf=t=>m`
  <a class="button primary first-turn" href="/games/${t[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",t.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",t.length)}</span>
    </span>
    ${I("chevron-right")}
  </a>
`;var ft=t=>"format"in t,te=t=>`/${ft(t)?"ladders":"tournaments"}/${t.id}`;function kt(t){let{id:e}=t,[n,s]=ft(t)?["/v1/ladders/{ladder_id}",{ladder_id:e}]:["/v1/tournaments/{tournament_id}",{tournament_id:e}];return{at:n,where:s}}var Ke=({organiser_id:t})=>t===k()?.id,Et=t=>Ke(t)||t.co_organisers.some(({account_id:e})=>e===k()?.id),Zn=t=>Et(t)||k()?.admin;function Qn(t){let{at:e,where:n}=kt(t);return(ft(t)?t.review_pairings:t.progress?.next_round_paired)?f(`GET ${e}/next-round`,n).catch(r=>r instanceof L&&r.status===404?null:Promise.reject(r)):null}var pf=["check_in_opened","pairings_ready","tournament_invited"],Gm={advanced:o("You went through to the next stage"),announced:o("A message from the organiser"),bye_given:o("You were given a round with no opponent"),deadline_changed:o("The round's deadline was moved"),eliminated:o("You were knocked out"),ladder_closed:o("This ladder was closed"),ladder_handed_over:o("This ladder was handed to you"),missed_check_in:o("You did not check in, and lost your place"),named_co_organiser:o("You were named a co-organiser"),place_given:o("You were given a place from the waiting list"),player_substituted:o("A substitute was brought in"),promoted:o("You moved up a division"),relegated:o("You moved down a division"),season_closed:o("A season has closed"),start_time_changed:o("The start was moved"),too_few_to_start:o("There were too few players to start"),tournament_cancelled:o("This tournament was cancelled"),tournament_finished:o("This tournament has finished"),tournament_handed_over:o("This tournament was handed to you"),tournament_won:o("You won"),withdrawn_as_absent:o("You missed your game, and were withdrawn")},gi=({type:t})=>pf.includes(t),Wm=t=>[...new Set(t.flatMap(({type:e,text:n})=>n?[]:Gm[e]??[]))];async function Hm({type:t},e){if(!e||!Et(e))return{competition:e};let n=ft(e)?t==="pairings_ready"&&!!await Qn(e):e.progress?.next_round_paired;return{competition:e,hasPairings:n}}async function jm(t){let{ladder_id:e,tournament_id:n}=t,s=n?await f("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await f("GET /v1/ladders/{ladder_id}",{ladder_id:e??""});return Hm(t,s)}async function Fm(t){let e=t.filter(({game_id:a})=>!a),n=await Promise.all([e.some(a=>a.ladder_id)?R("GET /v1/ladders",{mine:!0}):[],e.some(a=>a.tournament_id)?R("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:a,tournament_id:i})=>n.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(e.map(a=>Hm(a,s(a))));return a=>r[e.indexOf(a)]??{}}function hr(t,e){let{competition:n}=e,s=ge(t)??void 0,r=Wt(t)===s?ff(e):hf(e),a=!n&&t.type==="ladder_closed",i=n&&Et(n)?Wt(t):s;return{heading:r||gf(t,n?.you),needsMe:!!r,page:a?void 0:i}}var hf=({hasPairings:t})=>t&&o("The next pairings are ready");function ff({competition:t}){if(!t?.you)return"";let e=t.you.status==="invited";if(ft(t))return e&&o("You are invited to this ladder");if(e)return o("You are invited to this tournament");let{check_in_open:n,you:s}=t;return n&&Do(s)&&!s.checked_in&&o("Check in now, or lose your place")}var Do=t=>["active","paused","waiting"].includes(t?.status??"");function gf({type:t},e){switch(t){case"ladder_invited":return Do(e)?o("You have joined this ladder"):o("An invitation is closed");case"tournament_invited":return Do(e)?o("You have joined this tournament"):o("An invitation is closed");case"ladder_removed":return Do(e)?o("You are back in this ladder"):o("You were removed from this ladder");case"tournament_removed":return Do(e)?o("You are back in this tournament"):o("You were removed from this tournament");case"membership_paused":return e?.status==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"check_in_opened":return e&&"checked_in"in e&&e.checked_in?o("You have checked in"):o("There is no need to check in now");case"pairings_ready":return o("No pairings are waiting now");default:return Gm[t]??o("There is news")}}var Um=140,Vm={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),rival_timed_out:o("A player's time ran out, so a bot took their turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function yi({type:t,text:e}){return e?t==="announced"?o("The organiser writes: {text}",{text:e}):We(t,e):""}function Km(t,e){let n=new Set(t.map(({type:i})=>i));n.has("player_forfeited")&&n.delete("forfeited");let s=e.seats[e.you??-1],r=e.status==="running"&&s?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",e.time_outs_to_forfeit-(s?.time_outs??0));return[...n].flatMap(i=>[Vm[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var qm={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:Vm.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};async function Jm(t){let e=t.tournament_name??t.ladder_name;if(qm[t.type]||!e)return qm[t.type];let n=t.text?wf(yi(t)):await yf(t);return n&&o("{name}: {news}",{name:e,news:n})}async function yf(t){if(t.type==="round_started")return o("Your next game has started.");if(t.game_id||!(t.tournament_id||gi(t)))return"";let{heading:e,needsMe:n}=hr(t,await jm(t));return n||!gi(t)?e:""}function wf(t){let e=[...t];return e.length>Um?`${e.slice(0,Um).join("")}…`:t}var $f=40,vf=5,zm=100,Zm=0;async function Qm({signal:t,isReload:e}){if(!k())return pt(401);await J.whenKnown(),J.whenAnyComes(j,t);let[n,s]=await Promise.all([f("GET /v1/me/overview",{}),K()]),r=Number(n.last_notification_id);e||(Zm=r-n.unread_notifications);let a=String(Math.max(0,r-Ce)),{items:i}=await f("GET /v1/me/notifications",{after:a,limit:Ce}),c=bf(i),[l,d]=await Promise.all([_f(c),Fm(c.map(({latest:h})=>h))]);!t.aborted&&i.some(({read:h})=>!h)&&J.markRead(c[0].latest.id);function p(h){let g=l.get(h.game_id??""),w=h.ladder_name??h.tournament_name;if(g){let{text:y,needsMe:b}=zn(g);return{heading:y,subject:kf(g,s,w),page:Wt(h),needsMe:b}}return h.game_id&&w?{heading:o("You no longer have this seat"),subject:w,page:ge(h)??void 0}:h.game_id?{heading:o("You gave up your seat"),subject:o("A private table")}:h.type==="server_restored"?{heading:o("The server was restored"),subject:o("Recent turns may be lost")}:{...hr(h,d(h)),subject:w??""}}return{title:o("Inbox"),view:()=>m`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${Y(c,h=>xf(h,p(h.latest),l.get(h.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function bf(t){let e=new Map;for(let n of t.toReversed()){let s=Wt(n),r=e.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>Zm&&r.fresh.unshift(n),e.set(s,r)}return[...e.values()].filter(({fresh:n},s)=>n.length||s<$f)}async function _f(t){let e=t.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;e.length;){let r=e.splice(0,zm).join();n.push(f("GET /v1/games",{ids:r,limit:zm}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function kf(t,e,n){let[s,r]=[Te(e,t.title),Ps(t)];return n?o("{title} with {names}, in {competition}",{title:s,names:r,competition:n}):r?o("{title} with {names}",{title:s,names:r}):s}function xf({latest:t,fresh:e},{heading:n,subject:s,page:r,needsMe:a},i){let c=e.length?e:[t],l=[...i?[Km(c,i)]:Wm(c).filter(p=>p!==n),...c.map(yi).filter(Boolean).slice(-vf)],d=m`
    <span class="lines">
      <b class=${a?"call":u}>${n}</b>
      <small>${s}</small>
      ${l.filter(Boolean).map(p=>m`<small class="told said" .textContent=${p}></small>`)}
    </span>
    <span class="lines end">
      ${e.length?m`<span class="pill bright">${o("New")}</span>`:u}
      <small>${Tt(t.at)}</small>
    </span>
  `;return r?m`<a class="row" href=${r}>${d}</a>`:m`<div class="row">${d}</div>`}var Yo=1e3,[Tf,Of]=[2,50],fr={id:"",through:0,notices:[]};async function Xn(t){if(!t.organiser_id)return[];let{at:e,where:n}=kt(t),{id:s,through:r,notices:a}=fr.id===t.id?fr:{id:t.id,through:await Sf(t),notices:[]},i=await R(`GET ${e}/feed`,{...n,after:String(r)},Yo),c=i.filter(l=>l.type==="announced"||l.type==="ruling_made");return fr={id:s,through:i.at(-1)?.seq??r,notices:[...c.reverse(),...a]},fr.notices}async function Sf(t){if("last_feed_seq"in t)return Math.max(0,t.last_feed_seq-Yo);let e=async r=>{let a={ladder_id:t.id,after:String(r),limit:1};return(await f("GET /v1/ladders/{ladder_id}/feed",a)).items.length>0},[n,s]=[0,Yo];for(;await e(s);)[n,s]=[s,2*s];for(;s-n>Yo/2;){let r=(n+s)/2;await e(r)?n=r:s=r}return Math.max(0,s-Yo)}function to(t){let e=t.find(({type:r})=>r==="announced"),n=t.filter((r,a)=>a<Tf||r===e),s=t.filter(r=>!n.includes(r)).slice(0,Of);return m`
    ${n.length?Y(n,Xm,""):u}
    ${s.length?m`<details>
            <summary>${o("Earlier messages and rulings")}</summary>
            ${Y(s,Xm,"")}
          </details>`:u}
  `}var Xm=t=>m`
  <div class="row">
    <span class="lines">
      <small>${Af(t)} · ${Tt(t.at)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${t.type==="announced"?t.data.text:t.data.reason}
      ></span>
    </span>
  </div>
`;function Af(t){let e=t.players.map(({username:r})=>r),n=D(e);return t.type==="announced"?o("A message from {names}",{names:n}):{clocks_paused:o("Clocks paused for {names}",{names:n}),clocks_resumed:o("Clocks resumed for {names}",{names:n}),game_ended:o("The game of {names} ended on its scores",{names:n}),player_forfeited:o("A forfeit by {names}",{names:n}),player_substituted:o("{substitute} took over from {name}",{name:e[0],substitute:e[1]??""}),result_corrected:o("The result of {names} corrected",{names:n}),table_reseated:o("A table dealt again for {names}",{names:n}),time_added:o("{time} added for {names}",{time:Jt(t.data.seconds??0),names:n})}[t.data.ruling]??o("A ruling on {names}",{names:n})}function gr(t){let{at:e,where:n}=kt(t),s=C(async a=>{let i=a.text("text").replaceAll(`\r
`,`
`);await f(`POST ${e}/announcements`,n,{text:i}),a.clear(),H(o("Your message is sent."))}),r=Ws(o("It goes to every member's inbox, and anyone can read it"),"text","");return W(r,o("Send to all"),s,{button:""})}var wi=t=>t.holds.map(e=>m`<p class="note"><span>${Ef(e,t)}</span></p>`);function Ef({reason:t,until:e},{season:n,table_size:s,member_count:r,you:a}){let i={when:e?Zt(e):"",number:n?.number??0};switch(t){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return st("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>m`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var Go=50,Je=({rating:t,provisional:e})=>m`${t}${e?m`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${o("provisional")}</span>`:u}`,yr=(t,e)=>[Te(e,t.title),t.format==="rated"?o("rated, tables of {size}",{size:t.table_size}):o("by challenge"),$("{count} member","{count} members",t.member_count).replace(" "," "),t.archived_at?o("archived"):t.paused&&o("paused")].filter(Boolean).join(" · "),eo=t=>["active","paused"].includes(t?.status??"");var td=(t,e)=>m`
  <section class="card" aria-label=${o("Your membership")}>
    ${t.you&&eo(t.you)?Mf(t,t.you,e):[If(t),wi(t)]}
  </section>
`;function If(t){let{id:e,you:n,access:s}=t,r=n?.status==="invited",a=s==="open"&&n?.status!=="removed";if(!r&&!a&&!Et(t))return Pf(t);let i={ladder_id:e},c=()=>f("POST /v1/ladders/{ladder_id}/join",i,{}),l=()=>f("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?m`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${bt("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${bt("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:m`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${ot(o("Join the ladder"),c,{kind:"primary"})}
      ${r?ot(o("Decline"),l):u}
    </div>
  `}function Pf({organiser_username:t,you:e}){let n=k(),s=t?m`<a href=${oe(t)}><bdi>${t}</bdi></a>`:o("the organiser");if(n&&!n.guest){let r=m`<b><bdi>${n.username}</bdi></b>`;return m`<p>
      ${e?.status==="removed"?o("The organiser has removed you from this ladder."):u}
      ${st("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:r})}
    </p>`}return m`
    <p>
      ${st("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${bt("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${bt("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function Mf(t,e,n){let{id:s,format:r,holds:a}=t,i={ladder_id:s,if_status:e.status},c=g=>f("POST /v1/ladders/{ladder_id}/join",i,g),l=e.status==="paused",d=V(o("Games at once"),"max_games",{type:"number",value:e.max_games,min:1,max:Go}),p=C(g=>c({max_games:g.number("max_games")})),h=m`<b>${e.rating}</b>`;return m`
    <p>
      ${e.provisional?st("Your rating is {rating}, a guess until you have played ten games.",{rating:h}):st("Your rating is {rating}.",{rating:h})}
      ${a.length?u:Nf(r,n)}
    </p>
    ${wi(t)}
    ${r==="rated"&&!l?W(d,o("Set"),p,{kind:"inline",button:""}):u}
    <div class="actions">
      ${l?ot(o("Come back"),()=>c({}),{kind:"primary"}):Cf(t)}
      ${Rf(t)}
    </div>
  `}function Nf(t,e){return t==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):e?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function Cf({id:t,format:e}){let n=C(()=>f("POST /v1/ladders/{ladder_id}/pause",{ladder_id:t})),s={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return v(o("Pause"),e==="rated"?n:()=>B(s,n))}function Rf(t){let e=C(()=>f("POST /v1/ladders/{ladder_id}/leave",{ladder_id:t.id})),n=[o("Your running games go on, and your rating is kept."),t.format!=="rated"&&o("If you return, you start last."),t.access!=="open"&&!Et(t)&&o("You will need a new invitation to return.")],s={title:o("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:o("Leave")};return v(o("Leave"),()=>B(s,e),{kind:"quiet"})}var Lf=2e3,$i=({holds:t})=>t.some(({reason:e})=>e==="season_closing");function wr(t,e){$i(t)&&setTimeout(()=>e.aborted||j(),Lf)}var vi=({number:t})=>o("Season {number}",{number:t}),Bf=({min_games:t})=>t?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",t):o("Every member gets a final place.");function bi(t,e){let{number:n,status:s,started_at:r,closes_at:a}=e,i=s==="closed"?o("It ran from {start} to {end}.",{start:Q(r),end:Q(a)}):$i(t)?o("Season {number} is closing.",{number:n}):o("Season {number} closes on {when}.",{number:n,when:Zt(a)});return m`<p class="faint">${i} ${Bf(e)}</p>`}function _i(t,{number:e}){let n={ladder_id:t.id,season:e},s=()=>jn(Vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${e}.csv`),r=o("Final table of season {number} (CSV)",{number:e});return Et(t)?v(o("CSV"),s,{kind:"small",icon:"download",label:r}):u}function ed({id:t},e,n){let s=r=>m`<a
      href="/ladders/${t}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":u}
      >${r?vi(r):o("Now")}</a
    >`;return e.length?m`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...e].map(s)}</nav>`:u}function nd(t,e){let{season:n}=t,s=e.filter(({status:a})=>a==="closed"),r=a=>m`
    <div class="row">
      <a class="lines" href="/ladders/${t.id}?season=${a.number}">
        ${X(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:Q(a.closes_at)}))}
      </a>
      ${_i(t,a)}
    </div>
  `;return!n&&!s.length?u:m`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${n?bi(t,n):m`<p class="faint">${o("No season is running.")}</p>`}
      ${n&&!$i(t)?m`<div class="actions">${Df(t,n)}</div>`:u}
      ${s.length?Y(s,r,""):u}
    </section>
  `}function Df({id:t,seasons:e},{number:n}){let s={title:o("Close season {number} now?",{number:n}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),e?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>f("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:t,season:n});return v(o("Close the season"),()=>B(s,C(r)))}var $r=(t,e)=>Y(t,n=>m`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,r)=>s.rank-r.rank).map(s=>Gf(s,n))}
          <small>${[Tt(n.finished_at),Yf(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?u:e?.(n)}
      </div>
    `,o("No game has finished yet."));function Yf({annulled:t,annulled_reason:e,correction_reason:n,reason:s}){return t?o("Annulled: {reason}",{reason:e??""}):n?o("Corrected: {reason}",{reason:n}):s==="cancelled"?o("Cancelled, so only leaving counts"):""}function Gf({rank:t,username:e,status:n,rating_before:s,rating_after:r},{annulled:a,reason:i}){let c=r===null||s===null?null:r-s;return m`<span>
    ${a||i==="cancelled"?"":jt(t)}
    <b><bdi>${e}</bdi></b> ${Ft({status:n})}
    ${c===null?u:ki(c)}
  </span>`}var ki=t=>m`<span class=${t<0?"lost":"gained"}
    >${t<0?"−":"+"}${Math.abs(t)}</span
  >`;var Wf={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function vr(t,e,n=s=>jf(t,s)){if(!e.length)return m`<p class="empty">${o("Nobody has joined yet.")}</p>`;let s=r=>m`
    <tr class=${r.account_id===k()?.id?"mine":u}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${as(t.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Hf(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${Je(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return m`
    <table class="card standings" aria-label=${o("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${o("Place")}</span></th>
          <th>${o("Player")}</th>
          <th class="number">${o("Rating")}</th>
          <th class="number">${e[0].season_games===null?o("Won"):o("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${ut(e,r=>r.account_id,s)}
      </tbody>
    </table>
    ${e.some(r=>r.provisional)?m`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:u}
  `}function Hf(t){return"status"in t?[t.account_id===k()?.id&&o("you"),t.bot_account&&o("a program"),t.status==="paused"&&o("paused"),t.away_until&&o("away until {date}",{date:Q(t.away_until)}),Wf[t.why_not?.code??""]].filter(Boolean).join(", "):t.position===null?o("too few games"):""}function jf({id:t,clock:e,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return u;let{username:r}=s,a=async()=>{let d=await f("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:t},{username:r});await Z(`/games/${d.id}`)},c=s.away_until&&n&&e.bank_seconds>=G?o("They are on vacation, so their clock stands still until they are back."):"",l={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:ie(e)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return v(o("Challenge"),()=>B(l,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function od({params:t,query:e,signal:n}){let s={ladder_id:t.id},r=Number(e.get("season")),a=await f("GET /v1/ladders/{ladder_id}",s),i=eo(a.you)&&!e.has("top")?a.you?.username:void 0,[c,l,d,p,h,g,w]=await Promise.all([K(),r?wt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:r}):wt("GET /v1/ladders/{ladder_id}/standings",{...s,around:i}),wt("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),wt("GET /v1/games",{...s,status:"running",limit:6}),a.you?R("GET /v1/games",{...s,status:"running",mine:!0}):[],R("GET /v1/ladders/{ladder_id}/seasons",s),Xn(a)]);J.whenAnyComes(j,n),Mt(n),wr(a,n);let y=`/ladders/${a.id}`,b=g.filter(({status:U})=>U==="closed"),O=b.find(({number:U})=>U===r),_=O??a.season,M=()=>p.items.filter(({you:U})=>U===null),x=!r&&l.items.some(({position:U,account_id:T})=>U===1&&T===k()?.id),N=(l.items[0]?.position??1)>1;return{title:a.name,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${yr(a,c)}</p>
        </div>
        ${Zn(a)?m`<a class="button" href="${y}/organise"
                >${I("settings")}${o("Organise")}</a
              >`:u}
      </header>
      ${a.description?m`<p class="said" dir="auto" .textContent=${a.description}></p>`:u}
      <div class="columns">
        <div class="stack">
          ${O?u:Ff(a,x,h,c)}
          ${w.length&&!O?m`<section class="stack" aria-label=${o("From the organisers")}>
                  <h2>${o("From the organisers")}</h2>
                  ${to(w)}
                </section>`:u}
          ${ed(a,b,O)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${O?_i(a,O):u}
          </div>
          ${_?bi(a,_):u}
          ${N&&!r?m`<a href="${y}?top">${o("Show from the top")}</a>`:u}
          ${vr(a,l.items)} ${xt(l)}
        </div>
        <div class="stack">
          ${M().length?m`<h2>${o("In play")}</h2>
                  ${Ie(M(),c,"")}${xt(p)}`:u}
          <h2>${o("Results")}</h2>
          ${$r(d.items)} ${xt(d)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${Uf(a,c)}
          </details>
        </div>
      </div>
    `}}var Ff=(t,e,n,s)=>m`
  ${t.archived_at?m`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:Q(t.archived_at)})}</p>`:td(t,e)}
  ${n.length?m`<h2>${o("My games")}</h2>
          ${Ie(n,s,"")}`:u}
`;function Uf(t,e){let{season:n,organiser_username:s}=t,r=e.find(({key:a})=>a===t.title);return m`
    <p>
      ${t.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",t.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${cr([...s?[[o("Organiser"),m`<a href=${oe(s)}><bdi>${s}</bdi></a>`]]:[],...t.co_organisers.length?[[o("Co-organisers"),D(t.co_organisers.map(({username:a})=>a))]]:[],...n?[[vi(n),o("Closes on {date}",{date:Q(n.closes_at)})]]:[],[o("Clock"),ie(t.clock)],[o("Vacation stops clocks"),t.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),t.allow_take_backs?o("If the others agree"):o("No")],...r?Es(r,t.options):[]])}
  `}var sd=100,qf=250,br="",rd=0;async function ad({query:t,isReload:e}){let n=(t.get("search")??"").slice(0,sd);e||(br=n);let s={order:"active",search:n||void 0},[r,a,i]=await Promise.all([K(),wt("GET /v1/ladders",s),k()?R("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>m`
    <a class="row" href="/ladders/${p.id}">
      ${re(p.title,"thumbnail")}
      ${X(m`<bdi>${p.name}</bdi>`,`${yr(p,r)} · ${Kf(p)}`)}
      ${Jf(p)}
    </a>
  `,l=()=>a.items.filter(({id:p})=>!i.some(h=>h.id===p)),d=!!n&&!i.length&&!a.items.length;return{title:o("Ladders"),view:()=>m`
      <header class="heading">
        <h1>${o("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${I("plus")}${o("New ladder")}</a>
      </header>
      <p class="faint">${o("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${o("Search by name")}
          placeholder=${o("Search by name")}
          maxlength=${sd}
          .value=${rn(br)}
          @input=${Vf}
        />
        <div role="status">
          ${d?m`<p class="empty">${o("No ladder has “{search}” in its name.",{search:n})}</p>`:u}
        </div>
      </div>
      ${i.length?m`<h2>${o("Mine")}</h2>
              ${Y(i,c,"")}`:u}
      ${i.length&&l().length?m`<h2>${o("Others")}</h2>`:u}
      ${l().length?Y(l(),c,""):u} ${xt(a)}
    `}}function Vf({target:t}){br=t.value,clearTimeout(rd),rd=setTimeout(()=>{if(!t.isConnected)return;let e=br.trim();history.replaceState(history.state,"",e?`?${new URLSearchParams({search:e})}`:location.pathname),j()},qf)}function Kf({last_game_on:t}){if(!t)return o("no games yet");let e=Math.floor(-ae(t)/G);return e<2?o("new games lately"):$("no new game for {count} day","no new game for {count} days",e)}function Jf(t){let{you:e}=t;return e?.status==="invited"?m`<span class="pill bright">${o("Invited")}</span>`:e&&eo(e)?m`<b>${Je(e)}</b>`:Et(t)?m`<span class="pill">${o("Organiser")}</span>`:u}var zf=1e3,It={width:420,height:220,left:40,right:12,top:12,bottom:26},Zf=60,Qf=50;async function id({params:{id:t,username:e}}){let[n,s]=await Promise.all([f("GET /v1/ladders/{ladder_id}",{ladder_id:t}),R("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:t,username:e},1e3)]),r=[zf,...s.map(c=>c.rating)],a=s.map((c,l)=>({...c,change:c.rating-r[l]})),i=c=>m`
    <a class="row" href="/games/${c.game_id}">
      ${X(o("{place} place",{place:jt(c.rank)}),Q(c.at))}
      ${ki(c.change)}<b>${Je(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:e,ladder:n.name}),view:()=>m`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${e}</bdi></h1>
            <p class="faint">
              ${st("in {ladder}",{ladder:m`<a href="/ladders/${t}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${oe(e)}>${o("Profile")}</a>
        </header>
        ${s.length?m`<div class="card">${Xf(r)}</div>`:u}
        ${Y(a.slice(-Qf).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Xf(t){let e=t.length-1,[n,s]=[Math.min(...t),Math.max(...t)],r=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(s/r)+1)*r],[c,l]=[It.height-It.bottom,It.width-It.right],d=y=>It.left+y/e*(l-It.left),p=y=>c-(y-a)/(i-a)*(c-It.top),h=Array.from({length:(i-a)/r+1},(y,b)=>a+b*r),g=t.map((y,b)=>`${d(b)},${p(y)}`).join(" "),w=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",e,{first:String(t[0]),last:String(t[e]),best:String(s)});return m`
    <svg
      class="chart"
      viewBox="0 0 ${It.width} ${It.height}"
      role="img"
      aria-label=${w}
    >
      ${h.map(y=>E`
          <path class="level" d="M${It.left} ${p(y)}H${l}" />
          <text x=${It.left-6} y=${p(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${It.left},${c} ${g} ${l},${c}" />
      <polyline points=${g} />
      ${e>Zf?null:t.map((y,b)=>E`<circle cx=${d(b)} cy=${p(y)} r="3.5" />`)}
      <text x=${It.left} y=${It.height-6}>${o("Joined")}</text>
      <text x=${l} y=${It.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",e)}
      </text>
    </svg>
  `}function _r(t){let{at:e,where:n}=kt(t),s=C(async i=>{let c=i.text("username");await f(`PUT ${e}/co-organisers/{username}`,{...n,username:c}),i.clear()}),r=i=>m`
    <div class="row">
      ${X(m`<bdi>${i.username}</bdi>`,o("Co-organiser"))} ${tg(t,i)}
    </div>
  `,a=V(o("Name a co-organiser"),"username");return m`
    <p class="faint">
      ${o("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:t.organiser_username??""})}
    </p>
    ${t.co_organisers.length?Y(t.co_organisers,r,""):u}
    ${Ke(t)?W(a,o("Appoint"),s,{kind:"inline",button:""}):u}
  `}function tg(t,{account_id:e,username:n}){let{at:s,where:r}=kt(t),a=()=>f(`DELETE ${s}/co-organisers/{username}`,{...r,username:n});if(e===k()?.id){let c={title:o("Step down as a co-organiser?"),text:o("Your webhooks for it are deleted. Only the organiser can name you again."),yes:o("Step down")},l=()=>a().then(()=>Z(te(t)));return v(o("Step down"),()=>B(c,l),{kind:"small"})}if(!Ke(t))return u;let i={title:o("Drop {username} as a co-organiser?",{username:n}),text:o("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:o("Drop")};return v(o("Drop"),()=>B(i,C(a)),{kind:"small quiet",label:o("Drop {username}",{username:n})})}function kr(t){let{at:e,where:n}=kt(t),s={title:ft(t)?o("Hand the ladder over?"):o("Hand the tournament over?"),text:o("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:o("Hand over"),fields:V(o("To this member"),"username")},r=async a=>{await f(`POST ${e}/organiser`,n,{username:a.text("username")}),await Z(te(t))};return v(o("Hand over"),()=>B(s,r))}var vn=(t,e=u)=>m`
  <header class="heading">
    <div class="lines">
      <h1>${o("Organise")}</h1>
      <p>
        <a href=${te(t)}><bdi>${t.name}</bdi></a>
      </p>
    </div>
    ${e}
  </header>
`,Pe=(t,e,n="")=>m`
  <section class="card ${n}" aria-label=${t}>
    <h2>${t}</h2>
    ${e}
  </section>
`,ze=(t,e)=>m`
  <details class="card seldom">
    <summary>${t}</summary>
    <div class="stack">${e}</div>
  </details>
`,xr=()=>m`<p class="note">
    ${o("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var eg=1e3,Wo=null,ng=({starts_at:t})=>t!==null&&ae(t)<=0;function cd(t,e){t?.starts_at&&setTimeout(()=>e.aborted||j(),eg)}function Tr(t,e,n=!1){let{at:s,where:r}=kt(t),{revision:a,byes:i}=e,c=[...e.tables.map(({usernames:_})=>_),i],l=Wo?.revision===a?Wo:null,d=({table:_})=>_===e.tables.length,p=!ft(t),h=_=>{let M=structuredClone(c);return _(M),Wo=null,f(`PUT ${s}/next-round`,r,{revision:a,tables:M.slice(0,-1)})},g=C((_,M)=>h(x=>{x[_.table][_.seat]=c[M.table][M.seat],x[M.table][M.seat]=c[_.table][_.seat]})),w=({table:_,seat:M})=>h(x=>x[_].unshift(...x[_].splice(M,1)));function y(_){let M=l?.table===_.table&&l.seat===_.seat,x=()=>l&&!M?g(l,_):Wo=M?null:{..._,revision:a},N=p&&_.seat===0&&!d(_),U=m`<bdi>${c[_.table][_.seat]}</bdi>
      ${N?m`<small>${o("moves first")}</small>`:u}`,T=n&&(d(_)||(l??_).table!==_.table);return v(U,x,{kind:"chip",pressed:M,disabled:T})}function b(_,M){if(!_.length)return u;let x=d({table:M,seat:0})?o("No opponent"):o("Table {number}",{number:M+1}),N=l?.table===M;return m`
      <div class="proposed" role="group" aria-label=${x}>
        <h3>${x}</h3>
        <div class="chips">${_.map((U,T)=>y({table:M,seat:T}))}</div>
        ${N?O(l):u}
      </div>
    `}function O(_){let M=c[_.table][_.seat],x=p&&_.seat>0&&!d(_);return m`<div class="note compact choosing">
      <span role="status">${o("Tap a player to swap with {username}.",{username:M})}</span>
      ${x?ot(o("Move first"),()=>w(_),{kind:"small"}):u}
      ${$t("x",o("Never mind"),()=>Wo=null)}
    </div>`}return ng(e)?m`<p role="status">${o("The games are being dealt…")}</p>`:m`
    <p>${og(e)}</p>
    <div class="actions">${nt(a,sg(t,e))}</div>
    <p class="faint">
      ${n?o("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):o("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${c.map(b)}
  `}var og=({starts_at:t})=>t?o("They start by themselves on {when} ({left}).",{when:Zt(t),left:zt(t)}):o("They wait for an organiser to start them.");function sg(t,{revision:e,tables:n}){let{at:s,where:r}=kt(t),a={title:o("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",n.length),yes:o("Start"),kind:"primary"},i=C(()=>f(`POST ${s}/next-round/start`,r,{revision:e}));return v(o("Start now"),()=>B(a,i),{kind:"primary",icon:"play"})}var ld=[[5*ct,30],[20*ct,ct],[G,12*vt],[3*G,G],[7*G,3*G]].map(([t,e])=>({bank_seconds:t,increment_seconds:e,max_seconds:t})),rg={standard:o("Standard"),published:o("Published")},ag=o("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),no=class t{preset="standard";constructor(e,n){this.titles=e,this.title=e.find(s=>s.key===n)??e[0]}titleField(){let e=s=>{Object.assign(this,new t(this.titles,s)),S()},n=this.titles.map(({key:s,name:r})=>et(s,r));return ht(o("Game"),"title",n,{value:this.title.key,onChange:e})}optionFields(e){let{title:n,preset:s}=this,r=l=>{this.preset=l,S()},a=Object.keys(n[e]).map(l=>et(l,rg[l]??l)),i=o("Standard is Trunkline's own. Published is as in the board game's rule book."),c=ht(o("Rules"),"preset",a,{value:s,onChange:r,hint:i});return nt(n,xi(n,n[e][s],c))}};function xi(t,e,n){let[s,...r]=t.options.map(a=>ig(t,a,e[a.key]));return m`
    <div class="pair">${s}${n}</div>
    <details>
      <summary>${o("Fine-tune the rules")}</summary>
      <div class="stack">${nt(JSON.stringify(e),r)}</div>
    </details>
  `}function ig(t,e,n){let[s,r]=[`options.${e.key}`,e.key==="map"?"":e.description];if(e.type==="boolean")return lt(e.label,s,{on:n,hint:r});if(e.choices){let i=e.choices.map(c=>et(c,ja(t,e,c)));return ht(e.label,s,i,{value:n,hint:r})}let a={min:e.minimum,max:e.maximum,optional:e.nullable};return V(e.label,s,{type:"number",value:n,hint:r,...a})}function oo(t,e){let n=({key:s,type:r,choices:a})=>{let i=`options.${s}`;return r==="boolean"?e.isOn(i):a?a.find(c=>String(c)===e.text(i)):e.text(i)?e.number(i):null};return Object.fromEntries(t.options.map(s=>[s.key,n(s)]))}function Or(t=ld[3],e=ag){let n=new Map([...ld,t].map(s=>[JSON.stringify(s),ie(s)]));return ht(o("Clock"),"clock",[...n],{value:JSON.stringify(t),hint:e})}var Sr=t=>JSON.parse(t.text("clock")),et=(t,e)=>[t,e];var md={kind:"inline",button:""};function Ar(t,e,n){let{at:s,where:r}=kt(t),a=C(async y=>{await f(`POST ${s}/invitations`,r,{username:y.text("username")}),y.clear()}),i=C(y=>f(`POST ${s}/bots`,r,{level:y.text("level")})),c=y=>f(`DELETE ${s}/members/{username}`,{...r,username:y,if_status:"invited"}),l=({username:y})=>m`
    <div class="row">
      ${X(m`<bdi>${y}</bdi>`,o("Invited"))}
      ${ot(o("Withdraw"),()=>c(y),{kind:"small",label:o("Withdraw the invitation of {username}",{username:y})})}
    </div>
  `,[d,p,h]=ft(t)?[o("The ladder's link"),o("The link shows the ladder, but lets nobody in. Invite each player by username."),o("A house bot, for when nobody else waits")]:[o("The tournament's link"),o("The link shows the tournament, but lets nobody in. Invite each player by username."),o("A house bot, to fill a table")],g=e.bot_levels.map(y=>et(y,Rn(y))),w=ft(t)||t.takes_entries;return m`
    ${Hn(d,location.origin+te(t))}
    ${t.access==="open"?u:m`<small>${p}</small>`}
    ${W(V(o("Invite a player"),"username"),o("Invite"),a,md)}
    ${n.length?Y(n,l,""):u}
    ${w?W(ht(h,"level",g,{value:"normal"}),o("Add bot"),i,md):u}
  `}var cg=30*G;function me(t,e){let n=[t.fields,V(o("Reason, which everyone sees"),"reason")],s=async r=>{await e(r.text("reason"),r),H(o("The ruling is made, and its players are told."))};B({...t,fields:n},C(s))}var bn=(t,e,n,s=o("Choose…"))=>ht(t,e,[et("",s),...n.map(r=>et(r,r))]);function so(t,e){if(t.text(e))return t.text(e);throw new L({status:422,faults:{[e]:{code:"nobody_chosen"}}})}function Ho({competition:t,game_id:e}){let{at:n,where:s}=kt(t);return{at:n,where:{...s,game_id:e}}}function Ti(t,e){let{at:n,where:s}=Ho(t),r=e?{title:o("{game}: pause the clocks?",{game:t.name}),text:o("Nobody's time runs until you resume them. The players can still take turns, and a round's deadline or a season's close does not move."),yes:o("Pause clocks")}:{title:o("{game}: resume the clocks?",{game:t.name}),text:o("Each clock runs on from where it stopped."),yes:o("Resume clocks")},a=i=>f(`POST ${n}/games/{game_id}/clocks`,s,{paused:e,reason:i});return v(r.yes,()=>me({...r,kind:"primary"},a))}function dd(t){let{at:e,where:n}=Ho(t),r={value:t.competition.clock.bank_seconds>=G?G:5*ct,min:1,max:cg},a={title:o("{game}: add time?",{game:t.name}),text:o("It is added to what is left on the clock, and cannot be taken away again."),yes:o("Add time"),kind:"primary",fields:[bn(o("For whom"),"username",t.people,o("Every player")),le(o("Time to add"),"seconds",{...r,units:[ct,vt,G]})]};return v(a.yes,()=>me(a,(i,c)=>f(`POST ${e}/games/{game_id}/time`,n,{reason:i,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function ud(t){let{at:e,where:n}=Ho(t),s=[o("The game ends now, and its players are placed by their scores as they stand."),ft(t.competition)&&o("If nobody has moved, it is dropped instead."),o("It cannot be played on, but you can correct the places.")],r={title:o("{game}: end it on its scores?",{game:t.name}),text:s.filter(Boolean).join(" "),yes:o("End the game")},a=i=>f(`POST ${e}/games/{game_id}/end`,n,{reason:i});return v(o("End on scores"),()=>me(r,a))}function pd(t){let{at:e,where:n}=Ho(t),s=[o("They rank below everyone who stays. If others play on, a bot takes their seat."),ft(t.competition)?o("They are paused in the ladder until they come back."):o("If they have made no move, they are also withdrawn from the tournament.")],r={title:o("{game}: have a player forfeit?",{game:t.name}),text:s.join(" "),yes:o("Forfeit"),fields:bn(o("Who forfeits"),"username",t.people)};return v(r.yes,()=>me(r,(a,i)=>f(`POST ${e}/games/{game_id}/forfeit`,n,{reason:a,username:so(i,"username")})))}function Er(t,e=[],n=!1){let{at:s,where:r}=Ho(t),a=[o("Those ticked start a new game, and this one counts for nothing."),!ft(t.competition)&&o("The others are withdrawn, unless you reseat them in this round."),n&&o("It gets deals of its own.")],i=l=>lt(l,"usernames",{value:l,on:t.seated.includes(l)}),c={title:o("{game}: deal it again?",{game:t.name}),text:a.filter(Boolean).join(" "),yes:o("Deal again"),fields:m`<fieldset>
      <legend>${o("Who plays")}</legend>
      ${[...t.seated,...e].map(i)}
    </fieldset>`};return v(o("Reseat"),()=>me(c,(l,d)=>{let p=d.all("usernames");if(p.length<2)throw new L({status:422,detail:o("Tick at least two players.")});return f(`POST ${s}/games/{game_id}/reseat`,r,{reason:l,usernames:p})}))}function jo(t,e,n,s="small"){let{at:r,where:a}=kt(t),i=n.map((p,h)=>et(String(h+1),jt(h+1))),c=({username:p,rank:h})=>ht(p,`ranks.${p}`,i,{value:String(h)}),l={title:o("Correct this result?"),text:ft(t)?o("Ratings and places are worked out again. Players can share a place."):o("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:o("Correct"),kind:"primary",fields:m`<div class="pair places">${n.map(c)}</div>`},d=(p,h)=>{let g=Object.fromEntries(n.map(({username:w})=>[w,h.number(`ranks.${w}`)]));return f(`POST ${r}/results/{game_id}/correct`,{...a,game_id:e},{reason:p,ranks:g})};return v(o("Correct"),()=>me(l,d),{kind:s})}var lg=250,mg=16,Ir=new Set,Pr=({ladder_id:t,tournament_id:e})=>t??e??null;async function ro(t){let e=await R("GET /v1/me/channels",{}),n=async s=>({...s,latest:(await hd(s,1))[0]});return Promise.all(e.filter(s=>Pr(s)===t).map(n))}var hd=async({id:t},e)=>(await f("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:t,limit:e})).items;function Fo(t,e=!1){let n=!Ir.has(t.id)&&!!fd(t),s=dg(t,e);return m`<span role="status" class=${n?"lost":u}>${s}</span>`}var fd=({latest:t,last_error:e})=>t?t.error:e;function dg(t,e){let{id:n,kind:s,latest:r}=t,a=fd(t);if(Ir.has(n))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:Tt(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):e?o("The last mail was kept for the host {when}, and not sent.",i):c?s==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):s==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function Mr(t,e=""){let n=C(async()=>{let{message_id:r}=await f("POST /v1/me/channels/{channel_id}/test",{channel_id:t.id});await ug(t,r)||H(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),s=()=>(Ir.add(t.id),n().finally(()=>Ir.delete(t.id)));return v(o("Test"),s,{kind:e})}async function ug(t,e){for(let n=1;n<=mg;n++)if(await _t(n*lg),(await hd(t,10)).some(({message_id:s})=>s===e))return!0;return!1}function ao(t,e={}){let n=t.filter(({kind:r})=>r==="webhook"),s=C(async r=>{let a=r.text("url");await pg(a,Pr(e));let i=await f("POST /v1/me/channels",{},{kind:"webhook",url:a,...e});r.clear(),i.format==="standard"&&i.secret&&Hs(o("The webhook's signing secret"),i.secret)});return m`
    ${n.length?Y(n,hg,""):u}
    ${W(V(o("Webhook address"),"url",{type:"url"}),o("Add"),s,{kind:"inline",button:""})}
  `}async function pg(t,e){let n=a=>gd(a)?.href.split("#")[0]??a,s=(await R("GET /v1/me/channels",{})).some(a=>Pr(a)===e&&!a.token_id&&n(a.url??"")===n(t)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(s)throw new L({status:409,detail:r})}function hg(t){let e={channel_id:t.id},n=gd(t.url??"")?.host??t.url?.split("/")[2]??"",s=()=>f("PATCH /v1/me/channels/{channel_id}",e,{active:!0}),r=C(()=>f("DELETE /v1/me/channels/{channel_id}",e)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:o("Remove")};return m`
    <div class="row wrapping">
      ${X(n,m`${t.active?o("On."):o("Off.")} ${Fo(t)}`)}
      <div class="actions">
        ${t.active?Mr(t,"small"):ot(o("Turn on"),s,{kind:"small"})}
        ${v(o("Remove"),()=>B(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var gd=t=>URL.canParse(t)?new URL(t):null;var fg=o("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Uo=t=>[V(o("Name"),"name",{value:t?.name}),Ws(o("Description (optional)"),"description",t?.description??"")],qo=t=>({name:t.text("name"),description:t.text("description").replaceAll(`\r
`,`
`)}),Cr=t=>m`
  ${Or(t?.clock,fg)} ${gg(t)}
  ${lt(o("By invitation only"),"invitation",{on:t?.access==="invitation"})}
  ${lt(o("Vacation stops the clocks"),"allow_vacation",{on:t?.allow_vacation??!0,hint:o("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${lt(o("Allow take-backs"),"allow_take_backs",{on:t?.allow_take_backs,hint:o("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${lt(o("Players' own programs may join"),"allow_bots",{on:t?.allow_bots,hint:t?.allow_bots?o("Unticking this removes those that have joined."):""})}
`,Rr=t=>({clock:Sr(t),access:t.isOn("invitation")?"invitation":"open",allow_vacation:t.isOn("allow_vacation"),allow_take_backs:t.isOn("allow_take_backs"),allow_bots:t.isOn("allow_bots")});function gg(t){let{season:e,seasons:n}=t??{},s=e?o("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:e.number,date:Q(e.closes_at)}):o("Leave it empty for no seasons. No game starts in a season's last sixth.");return[le(o("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[G,vt],min:ct,max:1100*G,optional:!0,hint:s}),Nr(o("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Lr(t){let e=t.seconds("seasons.length_seconds");return e?{length_seconds:e,min_games:t.number("seasons.min_games")}:null}function yd(t){return t.format==="rated"?[le(o("Wait for a better pairing"),"pairing_wait_seconds",{value:t.pairing_wait_seconds,units:[ct,1,vt,G],min:0,max:30*G,hint:o("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),lt(o("Review pairings"),"review_pairings",{on:t.review_pairings,hint:o("New games wait on this page until an organiser starts them.")})]:[Nr(o("Members above that can be challenged"),"reach",t.reach,1,100),Nr(o("Games at once as the challenger"),"max_outgoing",t.max_outgoing,1,Go),Nr(o("Games at once as the defender"),"max_incoming",t.max_incoming,1,Go),le(o("Wait before a pair can play again"),"rematch_wait_seconds",{value:t.rematch_wait_seconds,units:[G,vt],min:0,max:90*G})]}var wd=(t,{format:e})=>e==="rated"?{pairing_wait_seconds:t.seconds("pairing_wait_seconds")??0,review_pairings:t.isOn("review_pairings")}:{reach:t.number("reach"),max_outgoing:t.number("max_outgoing"),max_incoming:t.number("max_incoming"),rematch_wait_seconds:t.seconds("rematch_wait_seconds")??0},Nr=(t,e,n,s,r)=>V(t,e,{type:"number",value:n,min:s,max:r});var yg=["options","clock","allow_vacation","allow_take_backs"];function Dr(t,e){if(t.archived_at){let s=r=>$d(t,Br(qo(r),t));return W(Uo(t),o("Save settings"),s)}let n=m`
    ${Uo(t)} ${xi(e,t.options)} ${Cr(t)}
    ${yd(t)}
    ${lt(o("Paused"),"paused",{on:t.paused,hint:o("No new games. Running ones go on.")})}
  `;return W(n,o("Save settings"),async s=>{let r=Br(oo(e,s),t.options),a={...qo(s),...Rr(s),...wd(s,t),paused:s.isOn("paused")};await $d(t,{...Br(a,t),...!Oi(r)&&{options:r},...await wg(Lr(s),t)})})}var Br=(t,e)=>Object.fromEntries(Object.entries(t).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(e[n]))),Oi=t=>Object.keys(t).length===0;async function wg(t,{id:e,seasons:n}){if(!t)return n?{seasons:null}:{};let s=Br(t,n??{});if(Oi(s))return{};let r=await f("GET /v1/ladders/{ladder_id}",{ladder_id:e}),a={...t,...r.seasons,...s};return{seasons:"length_seconds"in s?{...a,quiet_seconds:void 0}:a}}async function $d(t,e){if(Oi(e))H(o("You changed nothing, so nothing was saved."));else{let n=await f("PATCH /v1/ladders/{ladder_id}",{ladder_id:t.id},e),s=[o("Saved."),yg.some(r=>r in e)&&o("Running games keep their rules."),"seasons"in e&&$g(t,n)];H(s.filter(Boolean).join(" "))}await j()}function $g(t,{season:e,seasons:n}){if(!e)return"";let{number:s}=e;return t.season?n?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):o("Season {number} runs to its close, and no other follows it.",{number:s}):o("Season {number} has begun.",{number:s})}var vd=(t,e)=>({title:o("Organising {name}",{name:t.name}),view:()=>m`
    <div class="narrow stack">
      ${vn(t)} ${xr()}
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${Dr(t,e)}
      </section>
      ${t.organiser_id?m`<div class="actions">${Si(t)}</div>`:u}
    </div>
  `});function Si(t){let{id:e,archived_at:n}=t,s={ladder_id:e},r={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},a=async()=>{await f("DELETE /v1/ladders/{ladder_id}",s),await Z("/ladders")};return[kr(t),n?u:v(o("Delete the ladder"),()=>B(r,a))]}var Yr=({seats:t})=>t.flatMap(({username:e,status:n,bot_level:s})=>e&&n==="playing"&&!s?e:[]);function Gr({seats:t,waiting_on:e}){let n=e.map(a=>t[a]);if(!n.length)return o("Being scored");let s=D(n.map(({username:a})=>a??"")),{deadline:r}=n[0];return[o("Waiting for {names}",{names:s}),r&&zt(r)].filter(Boolean).join(" · ")}var Wr=(t,e)=>[e===!0?u:Ti(t,!0),e===!1?u:Ti(t,!1),dd(t),ud(t),t.people.length?pd(t):u],Hr=t=>m`<a class="button" href="/games/${t}">${o("Watch")}</a>`,jr=({title:t,notes:e,arePaused:n},s)=>m`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${t}
          ${n?m`<span class="pill bright">${o("Clocks paused")}</span>`:u}</b
        >
        ${e.filter(Boolean).map(r=>m`<small>${r}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var bd=(t,e)=>e.items.length?m`<section class="stack" aria-label=${o("In play")}>
        <div>
          <h2>${o("In play")}</h2>
          <p class="faint">${o("Tap a game to make a ruling.")}</p>
        </div>
        ${Y(e.items,n=>vg(t,n),"")} ${xt(e)}
      </section>`:u;function vg(t,e){let n=e.seats.map(({username:i})=>i??""),[s,r]=[D(n),e.clocks_paused],a={competition:t,game_id:e.id,name:s,seated:n,people:Yr(e)};return jr({title:s,notes:[Gr(e)],arePaused:r},[Wr(a,r),bg(a),t.archived_at?u:Er(a),Hr(e.id)])}function bg({competition:t,game_id:e,people:n}){let s={title:o("Substitute a player?"),text:o("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:o("Substitute"),fields:[bn(o("Who goes"),"username",n),V(o("The member who takes their seat"),"substitute")]};return v(s.yes,()=>me(s,(r,a)=>f("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:t.id,game_id:e},{reason:r,username:so(a,"username"),substitute:a.text("substitute")})))}async function _d({params:t,signal:e}){let n={ladder_id:t.id},s=await f("GET /v1/ladders/{ladder_id}",n);if(!k())return pt(401);if(!Zn(s))return pt(403,o("Only its organiser can do that."));let r=(await K()).find(({key:w})=>w===s.title);if(Mt(e),!Et(s))return vd(s,r);let[a,i,c,l,d,p,h,g]=await Promise.all([wt("GET /v1/ladders/{ladder_id}/standings",n),R("GET /v1/ladders/{ladder_id}/invitations",n),wt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),ro(s.id),R("GET /v1/ladders/{ladder_id}/seasons",n),wt("GET /v1/games",{...n,status:"running",limit:6}),Qn(s),Xn(s)]);return J.whenAnyComes(j,e),wr(s,e),cd(h,e),{title:o("Organising {name}",{name:s.name}),view:()=>m`
      ${vn(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?_g(s,h):u}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${Ar(s,r,i)}
          </section>
          ${bd(s,p)}
          ${Pe(o("Message all"),[gr(s),to(g)])}
          ${nd(s,d)}
          <h2>${o("Members")}</h2>
          ${vr(s,a.items,w=>xg(n,w))}
          ${xt(a)}
          <h2>${o("Results")}</h2>
          ${$r(c.items,w=>kg(s,w))}
          ${xt(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${Og(n,s)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${ao(l,n)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${Dr(s,r)}
          </section>
          ${Pe(o("Co-organisers"),_r(s))}
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${Sg(n,s)}
          </section>
        </div>
      </div>
    `}}var _g=(t,e)=>Pe(o("Next pairings"),e?Tr(t,e):m`<p>
          ${o("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),kg=(t,e)=>m`
  <span class="lines end">
    ${e.reason==="cancelled"?u:jo(t,e.game_id,e.players,"small quiet")}
    ${Tg({ladder_id:t.id},e)}
  </span>
`;function xg(t,{username:e}){let n=o("Their running games go on. Only an invitation lets them back."),s=()=>B({title:o("Remove {username}?",{username:e}),text:n,yes:o("Remove")},C(()=>f("DELETE /v1/ladders/{ladder_id}/members/{username}",{...t,username:e})));return v(o("Remove"),s,{kind:"small quiet",label:o("Remove {username}",{username:e})})}function Tg(t,{game_id:e}){let n={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:V(o("Reason, which everyone sees"),"reason")},s=r=>f("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...t,game_id:e},{reason:r.text("reason")});return v(o("Annul"),()=>B(n,C(s)),{kind:"small quiet"})}function Og(t,{table_size:e}){let n=Array.from({length:e},(a,i)=>`usernames.${i}`),s=async a=>{let i=await f("POST /v1/ladders/{ladder_id}/games",t,{usernames:n.map(a.text)});await Z(`/games/${i.id}`)},r=n.map((a,i)=>V(o("Player {number}",{number:i+1}),a));return W(m`<div class="pair">${r}</div>`,o("Start the game"),s,{button:""})}function Sg(t,e){let n=(s,r)=>v(s,()=>jn(Vt(`GET /v1/ladders/{ladder_id}/${r}.csv`,t),`${r}.csv`),{icon:"download"});return m`
    <div class="actions">
      ${n(o("Standings (CSV)"),"standings")} ${n(o("Results (CSV)"),"results")}
      ${Ke(e)||k()?.admin?Si(e):u}
    </div>
  `}var Ag=[et("rated",o("Rated: the server pairs the members")),et("challenge",o("Challenge: members pick whom to play"))];async function kd(){let t=new no(await K(),null),e="rated",n=i=>{e=i,S()},s=()=>Array.from({length:t.title.max_players-1},(i,c)=>et(c+2,$("{count} player","{count} players",c+2))),r=()=>m`
    ${Uo()} ${t.titleField()}
    ${ht(o("Format"),"format",Ag,{value:e,onChange:n})}
    ${e==="rated"?ht(o("Table size"),"table_size",s()):u}
    ${t.optionFields("ladder_presets")} ${Cr()}
  `,a=async i=>{let c={...qo(i),...Rr(i),options:oo(t.title,i),seasons:Lr(i),title:t.title.key,format:e,table_size:i.number("table_size")||2},{id:l}=await f("POST /v1/ladders",{},c);await Z(`/ladders/${l}`)};return{title:o("New ladder"),view:()=>m`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${k()?.guest??!0?m`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${bt("/sign-up")}>${o("Sign up")}</a>
              </p>`:W(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function xd({query:t}){let e=new no(await K(),t.get("title")),n=t.get("invite"),s=[{choice:n?"invite":"open"}],r=()=>s.slice(0,e.title.max_players-1);function a(l,d){let p=d+1,h=[et("open",o("Anyone with the link")),et("invite",o("A player by name")),...e.title.bot_levels.map(y=>et(y,Rn(y)))],g=y=>{l.choice=y,S()},w=()=>s=r().filter(y=>y!==l);return m`
      <div class="seat-fields">
        ${Dt(p)}
        <div class="stack">
          ${ht(o("Player {number}",{number:p+1}),`seats.${p}.kind`,h,{value:l.choice,onChange:g})}
          ${l.choice==="invite"?V(o("Their username"),`seats.${p}.username`,{value:d?null:n}):u}
        </div>
        ${r().length>=e.title.min_players?$t("x",o("Remove player {number}",{number:p+1}),w):u}
      </div>
    `}async function i(l){let d=r().map(({choice:g},w)=>g==="invite"?{kind:g,username:l.text(`seats.${w+1}.username`)}:g==="open"?{kind:g}:{kind:"bot",level:g}),p={title:e.title.key,seats:[{kind:"me"},...d],options:oo(e.title,l),clock:Sr(l),visibility:l.isOn("public")?"public":"private"};await we();let h=await f("POST /v1/games",{},p);await Z(`/games/${h.id}`)}let c=()=>m`
    ${e.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${ut(r(),l=>l,a)}
      ${r().length<e.title.max_players-1?v(o("Add a player"),()=>s=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):u}
    </fieldset>
    ${e.optionFields("presets")} ${Or()}
    ${lt(o("Public"),"public",{on:t.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>m`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${W(c(),o("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function Td({params:t}){let[e,n,s]=await Promise.all([f("GET /v1/players/{username}",{username:t.username}),K(),k()?R("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=e,c={date:Q(e.created_at)},d=s.some(y=>y.account_id===a)?ot(o("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:r})):ot(o("Block"),()=>f("PUT /v1/me/blocks/{username}",{username:r})),p=m`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${k()?d:u}
  </div>`,h=({title:y,games:b,wins:O})=>m`
    <div class="row">
      ${re(y,"thumbnail")}
      ${X(Te(n,y),$("Won {wins} of {count} game","Won {wins} of {count} games",b,{wins:O}))}
    </div>
  `,g=y=>m`
    <a class="row" href=${as(y.ladder_id,r)}>
      ${X(y.ladder_name,$("{count} game","{count} games",y.games))}<b
        >${Je(y)}</b
      >
    </a>
  `,w=y=>m`
    <a class="row" href="/games/${y.game_id}">
      ${X(Te(n,y.title),Q(y.created_at))}
      <span>${o("{place} of {players}",{place:jt(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${e.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:Q(i)}):""}
          </p>
        </div>
        ${a===k()?.id?u:p}
      </header>
      ${Y(e.records,h,o("No finished games yet."))}
      ${e.ratings.length?m`<h2>${o("Ladders")}</h2>
              ${Y(e.ratings,g,"")}`:u}
      ${e.recent_games.length?m`<h2>${o("Recent games")}</h2>
              ${Y(e.recent_games,w,"")}`:u}
    `}}var Od=t=>m`<b>${t}</b>`;async function Sd({params:t}){let e=(await K()).find(({key:n})=>n===t.title);return!e||!(e.key in qe)?pt(404):{title:o("How to play {title}",{title:e.name}),view:()=>m`
      <article class="card prose narrow">
        ${re(e.key,"banner")}
        <h1>${e.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${e.key}">${o("Learn to play")}</a>
          ${v(o("Play a bot"),()=>To(e))}
        </div>
        ${qe[e.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${st("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:Od})}
        </p>
        <p>
          ${st("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:Od})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Eg=[et("auto",o("As the device has it")),et("light",o("Light")),et("dark",o("Dark"))];async function Ad(){let[t,e,{mail:n},{items:s}]=await Promise.all([cn(),R("GET /v1/me/blocks",{}),$e(),f("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>m`
    <div class="row">
      ${X(a,o("Since {date}",{date:Q(i)}))}
      ${ot(o("Unblock"),()=>f("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>m`
    <section class="card">
      <h2><bdi>${t.username}</bdi></h2>
      ${t.guest?m`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:u}
      <div class="actions">
        ${t.guest?m`<a class="button primary" href=${bt("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:v(o("Sign out"),()=>Tc().then(()=>Z("/")))}
        <a class="button quiet" href=${oe(t.username)}>${o("My profile")}</a>
      </div>
      ${ht(o("Colours"),"theme",Eg,{value:Aa(),onChange:Xc})}
    </section>
    ${t.guest?u:[Ig(t,n),Pg(t,s[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${Y(e,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Ng(t)}
  `}function Ig({email:t,email_verified:e,pending_email:n},s){let r=n??(e?null:t)??"",a=C(async p=>{await f("PUT /v1/me/email",{},{email:p.text("email")||null,password:p.exact("password")}),p.clear(),H(o("Saved."))}),i=async()=>{await f("POST /v1/me/email/resend",{}),H(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,l]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],d=[V(o("Email address"),"email",{type:"email",value:n??t,optional:!0,autocomplete:"email"}),je("current",o("Your password"))];return m`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?u:m`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?m`<p class="note">
              <span>${c}</span>
              ${v(l,i,{kind:"small"})}
            </p>`:u}
      ${W(d,o("Save address"),a,{button:""})}
    </section>
  `}function Pg({username:t},e){let n=C(async r=>{await f("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),H(o("Your password is changed, and your other devices are signed out."))}),s=[m`<input hidden autocomplete="username" value=${t} />`,je("current",o("Current password")),je("new",o("New password"),"new_password")];return m`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${W(s,o("Change password"),n,{button:""})}
    ${e?Mg(e):u}
  </section>`}function Mg({at:t,devices:e,personal_tokens:n,webhooks:s,email_addresses:r}){let a={[o("Devices signed out")]:e,[o("Personal tokens revoked")]:n,[o("Webhooks removed")]:s,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,l])=>l.length),c=([l,d])=>m`<div class="row">${X(l,D(d))}</div>`;return m`<h3>${o("Last changed on {date}",{date:Q(t)})}</h3>
    ${Y(i,c,o("There was nothing to revoke."))}`}function Ng({guest:t}){let e={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:t?void 0:je("current")},n=async s=>{await Sc(s.exact("password")||null),await Z("/")};return m`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${v(o("Download it all"),()=>jn(Vt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${v(o("Delete account"),()=>B(e,n))}
      </div>
    </section>
  `}async function Id(t){let[{mail:e,types:n},s,r]=await Promise.all([$e(),ro(null),cn()]);Mt(t);let a=s.find(({id:g})=>g===gs()),i=s.find(({kind:g})=>g==="email"),c=e!=="sent",l={enable:Kc,on:o("Turn on push"),off:o("Turn off push")},d={enable:()=>i?Ei(i,{active:!0}):f("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},p=g=>m`<a href="/settings/account">${g}</a>`,h=()=>m`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?m`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:u}
      ${r.email_verified?Ed(i,n,d):m`<p class="faint">
              ${st("First add and confirm an address, under <link>Account</link>.",{link:p})}
            </p>`}
    </section>
  `;return()=>m`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${Vc()?Ed(a,n,l):m`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${e==="none"?u:h()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${ao(s)}
    </section>
  `}var Ei=({id:t},e)=>f("PATCH /v1/me/channels/{channel_id}",{channel_id:t},e),Ai=({types:t},e)=>t?.includes(e)??!0;function Ed(t,e,{enable:n,on:s,off:r,isOnlyKept:a}){if(!t?.active)return m`
      ${a?u:m`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${t?.last_error?m`<p>${Fo(t)}</p>`:u}
      <div class="actions">${ot(s,n,{kind:"primary"})}</div>
    `;let i=C(async l=>{await Cg(t,e,l.all("types")),H(o("Saved."))}),c=Object.entries(e).map(([l,d])=>lt(d,"types",{value:l,on:Ai(t,l)}));return m`
    <p>${o("It is on.")} ${Fo(t,a)}</p>
    <div class="actions">
      ${ot(r,()=>Ei(t,{active:!1}))} ${Mr(t)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${W(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function Cg(t,e,n){let s=(await R("GET /v1/me/channels",{})).find(({id:i})=>i===t.id)??t,r=Object.keys(e),a=r.filter(i=>n.includes(i)===Ai(t,i)?Ai(s,i):n.includes(i));await Ei(t,{types:a.length<r.length?a:null})}var Rg=[et(30*G,Jt(30*G)),et(365*G,o("A year")),et(0,o("Until revoked"))],Pd={public:{name:yt("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:yt("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:yt("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:yt("scope","Organise"),hint:o("Create and run your ladders and tournaments.")}};async function Md(){let[t,e]=await Promise.all([R("GET /v1/me/tokens",{}),R("GET /v1/me/devices",{})]),n=C(async i=>{let{token:c}=await f("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),Hs(o("Your new token"),c)}),s=Object.entries(Pd).map(([i,{name:c,hint:l}])=>lt(c,"scopes",{value:i,on:i==="public",hint:l})),r=m`
    <div class="pair">
      ${V(o("Name"),"name")} ${ht(o("Lasts for"),"expires_in_seconds",Rg)}
    </div>
    ${Fl(o("It may"),s)}
  `,a=i=>m`<a href="/docs" target="_blank">${i}</a>`;return()=>m`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${st("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${t.length?Y(t,Lg,""):u}
      ${W(r,o("Create token"),n)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${Y(e,Bg,"")}
    </section>
  `}var Nd=({last_used_at:t})=>t?o("Used {when}",{when:Tt(t)}):o("Never used");function Lg(t){let{id:e,name:n,scopes:s,expires_at:r}=t,a=[D((s??[]).map(l=>Pd[l]?.name??l)),Nd(t),r&&o("Ends on {date}",{date:Q(r)})],i=()=>f("DELETE /v1/me/tokens/{token_id}",{token_id:e}),c={title:o("Revoke {name}?",{name:n}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return m`<div class="row">
    ${X(n,a.filter(Boolean).join(" · "))}
    ${v(o("Revoke"),()=>B(c,C(i)),{kind:"small",label:o("Revoke {name}",{name:n})})}
  </div>`}function Bg(t){let{id:e,name:n,current:s}=t,r=()=>f("DELETE /v1/me/devices/{device_id}",{device_id:e});return m`<div class="row">
    ${X(n,s?o("This one"):Nd(t))}
    ${s?u:ot(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:n})})}
  </div>`}var Cd=vt;async function Rd(t){let e=await f("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=e;Mt(t);let i={left:Jt(s),most:Jt(r)},c=n?o("Away until {when}",{when:Zt(n)}):o("Going away?");return()=>m`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(G/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Dg(e)}
    </section>
  `}function Dg({away_until:t,bank_seconds:e}){if(t){let r=()=>f("DELETE /v1/me/vacation",{});return m`<div class="actions">
      ${ot(o("I am back"),r,{kind:"primary"})}
    </div>`}if(e<Cd)return m`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=C(r=>f("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=le(o("Time away"),"seconds",{units:[G,vt],min:Cd,max:e,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return W(s,o("Start vacation"),n)}var Ld=[["account",o("Account"),Ad],["notifications",o("Notifications"),Id],["vacation",o("Vacation"),Rd],["tokens",o("Tokens"),Md]];async function Ii({params:{section:t="account"},signal:e}){let[,n,s]=Ld.find(([i])=>i===t)??[];if(!n||!s)return pt(404);if(!k())return pt(401);let r=await s(e),a=Ld.map(([i,c])=>m`<a href="/settings/${i}" aria-current=${i===t?"page":u}
        >${c}</a
      >`);return{title:n,view:()=>m`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Bd=o("This server sends no mail. If you forget your password, its host can reset it.");async function Dd({query:t}){let e=async a=>{let i=!a.isOn("leave_games");await kc(a.text("username"),a.exact("password"),{bringsGames:i}),ys().catch(()=>{}),await jd(t)},n=m`<a href="/forgot-password">${o("Forgot your password?")}</a>`,s=()=>[Yg(),Pi(),je("current"),k()?.guest?lt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):u],r=st("New here? <link>Sign up</link>",{link:Wd("/sign-up")});return Fr(o("Sign in"),()=>W(s(),o("Sign in"),e,{beside:n}),r)}function Yg(){let t=k();if(!t)return u;let e=t.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:t.username});return m`<p class="note">${e}</p>`}async function Yd({query:t}){let{mail:e}=await $e(),n=async a=>{await xc({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await jd(t)},s=()=>{let a=k();if(a&&!a.guest)return m`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Hd(t)}>${o("Go on")}</a>
        </div>
      `;let i=m`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Pi()} ${je("new")}
      ${V(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:e==="sent"?o("The only way to reset a forgotten password."):Bd})}
    `;return W(i,o("Sign up"),n,{isCheckedByServer:!0})},r=st("Have an account? <link>Sign in</link>",{link:Wd("/sign-in")});return Fr(o("Sign up"),s,k()?.guest===!1?u:r)}async function Gd(){let t=o("Reset your password"),e=m`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await $e()).mail!=="sent")return Fr(t,()=>m`<p>${Bd}</p>`,e);let n=!1,s=async i=>{let c=i.text("username");await f("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Fr(t,()=>n?m`<p role="status">${r}</p>`:W(Pi(o("Username or email")),o("Send a link"),s),e)}var Pi=(t=o("Username"))=>V(t,"username",{autocomplete:"username"}),Wd=t=>e=>m`<a href="${t}${location.search}">${e}</a>`,Fr=(t,e,n)=>({title:t,tellsOfSigningOut:!0,view:()=>m`
    <div class="narrow slim stack">
      <h1>${t}</h1>
      <div class="card">${e()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function Hd(t){let e=t.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(e)?e:"/"}var jd=t=>Z(Hd(t),{replace:!0});async function Fd({signal:t}){let[e,n,s]=await Promise.all([K(),wt("GET /v1/games",{visibility:"public",status:"open",limit:50}),wt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Mt(t);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>m`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${I("plus")}${o("Open a table")}</a>
      </header>
      ${Ie(n.items.filter(Ve),e,r)} ${xt(n)}
      <h2>${o("Games to watch")}</h2>
      ${Ie(s.items,e,o("No public game is being played now."))}
      ${xt(s)}
    `}}var Ud=2e3,Vd=({id:t})=>f("GET /v1/tournaments/{tournament_id}",{tournament_id:t});function Kd(t,e){Mt(e);let n=async()=>{if(e.aborted)return;let s=document.hidden?t:await Vd(t).catch(()=>t);if(e.aborted)return;t.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(t)?j():setTimeout(n,Ud)};t.finished_at||setTimeout(n,Ud)}var Mi=()=>new L({status:409,detail:o("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),qd=({status:t,check_in_open:e,progress:n})=>[t,e,n?.stage,n?.round].join();async function Vo(t){if(qd(await Vd(t))!==qd(t))throw Mi()}var Gg=50;async function Jd({id:t,progress:e},n){let s={tournament_id:t},r=async p=>{if(!p)return[];let h=await wt("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:p});for(;h.next;)await h.extend();return h.items},a=e?e.stage-(e.round?0:1):0,[i,c]=await Promise.all([r(a),e?.round_running?f("GET /v1/games",{...s,status:"running",limit:Gg}):{items:[]}]),l=n>0&&n<a?n:a,d=l===a?i:await r(l);return{running:i.find(({finished_at:p})=>!p),games:c.items,finished:d.filter(({finished_at:p})=>p).toReversed(),stage:l,lastStage:a}}var zd=({league:t},e)=>t?o("Season {number}",{number:e}):o("Stage {number}",{number:e}),Ur=(t,{stage:e,round:n})=>t.league||t.stages.length>1?o("{stage}, round {round}",{stage:zd(t,e),round:n}):o("Round {round}",{round:n}),Zd=({number:t})=>o("Table {number}",{number:t});function Qd(t,{running:e,games:n},s){if(!e||t.finished_at)return u;let r=e.tables.toSorted((i,c)=>+i.finished-+c.finished),a=i=>{let c=n.find(({id:l})=>l===i.game_id);return Wg(t,i,c,s)};return m`
    <section class="stack" aria-label=${o("Tables")}>
      <div>
        <h2>${o("Tables")}</h2>
        <p class="faint">
          ${o("Tap a table to make a ruling.")}
          ${r.some(({sealed:i})=>i)?o("The tables share their deals, so you cannot open a game until the round ends."):u}
        </p>
      </div>
      ${Y(r,a,"")}
      ${e.byes.length?m`<small>${o("No opponent: {names}.",{names:D(e.byes.map(({username:i})=>i))})}</small>`:u}
    </section>
  `}function Wg(t,e,n,s){let{game_id:r,usernames:a,finished:i,sealed:c}=e,l=n?Yr(n):a,d={competition:t,game_id:r,name:Zd(e),seated:a,people:l},p=e.unseated.map(({username:y})=>y),h=!i&&(n?.clocks_paused??Hg(r,s)),g=i?o("Finished"):n?Gr(n):o("In play"),w=[Xd(e),g,p.length?o("Dealt without {names}",{names:D(p)}):"",tu(e)];return jr({title:d.name,notes:w,arePaused:h},[i?u:Wr(d,h),Ni(e)?jo(t,r,e.players,""):u,Er(d,p,c),c?u:Hr(r)])}function Hg(t,e){let s=e.flatMap(r=>r.type==="ruling_made"&&r.game_id===t?r.data.ruling:[]).find(r=>r.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Ni=({players:t})=>t.every(({rank:e})=>e!==null),Xd=t=>Ni(t)?t.players.toSorted((e,n)=>(e.rank??0)-(n.rank??0)).map(({rank:e,username:n})=>`${jt(e??0)} ${n}`).join(", "):D(t.usernames),tu=({correction_reason:t})=>t?o("Corrected: {reason}",{reason:t}):"";function eu(t,{finished:e,stage:n,lastStage:s}){if(!e.length&&s<2)return u;let r=l=>m`<a
      href="${te(t)}/organise?stage=${l}"
      aria-current=${l===n?"page":u}
      >${zd(t,l)}</a
    >`,a=l=>m`
    <div class="row">
      <a class="lines" href="/games/${l.game_id}">
        <b>${Zd(l)}</b><small>${Xd(l)}</small
        ><small>${tu(l)}</small>
      </a>
      ${Ni(l)?jo(t,l.game_id,l.players):u}
    </div>
  `,i=Array.from({length:s},(l,d)=>d+1),c=l=>{let d=Ur(t,l);return nt(d,ze(d,Y(l.tables,a,o("No game was played."))))};return m`
    <section class="stack" aria-label=${o("Results")}>
      <h2>${o("Results")}</h2>
      ${s>1?m`<nav class="tabs" aria-label=${o("Stages")}>${i.map(r)}</nav>`:u}
      ${e.length?e.map(c):m`<p class="empty">${o("No round of this stage has finished yet.")}</p>`}
    </section>
  `}var Ci=20;function nu(t,e,n,s){let[r,a]=jg(t,e,n,s);return Pe(r,a,"pressing")}function jg(t,e,n,s){let{status:r,league:a,stages:i,winners:c}=t,l=g=>m`<p>${g}</p>`;if(r==="registering")return[t.check_in_open?o("Check-in is open"):o("Sign-up is open"),Fg(t,e)];if(r==="cancelled")return[o("Cancelled"),l(o("No more games start."))];if(r==="finished"){let g=D(c.map(({username:y})=>y)),w=$("{names} won","{names} won",c.length,{names:g});return[c.length?w:o("Finished"),l(o("The tournament is over."))]}if(s)return[Ur(t,s),qg(t,s)];if(!n)return[o("Between rounds"),l(o("The next pairings will show here."))];let[d,p]=[n.stage??1,n.round??1],h=i[a?0:d-1].format==="round_robin";return[o("{round}: pairings",{round:Ur(t,{stage:d,round:p})}),Tr(t,n,h)]}var ou=t=>t.filter(({status:e})=>["active","waiting"].includes(e)),su=({check_in_open:t},e)=>ou(e).filter(({checked_in:n,bot_level:s})=>t&&!n&&!s).map(({username:n})=>n),ru=t=>D(t.length>Ci?[...t.slice(0,Ci),$("{count} other","{count} others",t.length-Ci)]:t);function Fg(t,e){let{member_count:n,waiting_count:s,check_in_open:r,starts_at:a}=t,i=su(t,e),c=ou(e).length-i.length,l=[$("{count} player has a place.","{count} players have a place.",n),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),r&&$("{count} has checked in.","{count} have checked in.",c),a?o("It starts by itself on {when}.",{when:Zt(a)}):o("It starts when you say."),c<2&&o("It needs at least two players.")];return m`
    <p>${l.filter(Boolean).join(" ")}</p>
    ${i.length?m`<p class="note">${o("Not checked in: {names}.",{names:ru(i)})}</p>`:u}
    <div class="actions">${Ug(t,c,i)}</div>
  `}function Ug(t,e,n){let s={tournament_id:t.id},r=Math.min(e,t.max_players),a=[$("It starts with {count} player.","It starts with {count} players.",r),n.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",n.length,{names:ru(n)}),t.review_pairings?o("You see the first round's pairings before its games begin."):o("The first round's games begin at once.")],i={title:o("Start the tournament?"),text:a.filter(Boolean).join(" "),yes:o("Start"),kind:n.length?"danger":"primary"},c=C(async()=>{await Vo(t);let d=await R("GET /v1/tournaments/{tournament_id}/members",s);if(su(t,d).some(p=>!n.includes(p)))throw Mi();await f("POST /v1/tournaments/{tournament_id}/start",s)}),l={kind:"primary",icon:"play",disabled:e<2};return v(o("Start the tournament"),()=>B(i,c),l)}function qg(t,{tables:e,deadline:n}){let s=e.filter(({finished:r})=>!r).length;return m`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:e.length})}</b
      >
      ${n?o("Games end on their scores on {when} ({left}).",{when:Zt(n),left:zt(n)}):o("The round has no deadline.")}
    </p>
    <div class="actions">${Vg(t,n)}</div>
  `}function Vg(t,e){let n=C(async i=>{await Vo(t),await f("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:t.id},{deadline:i?new Date(ls()+1e3*i).toISOString():null})}),s=t.clock.bank_seconds<G?[ct,vt,G]:[G,vt,ct],r={title:o("When should this round end?"),text:o("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:o("Set the deadline"),kind:"primary",fields:le(o("From now"),"deadline",{units:s,min:ct,max:365*G})},a={title:o("Lift this round's deadline?"),text:o("The round then lasts until its last game ends. Every player is told."),yes:o("Lift the deadline"),kind:"primary"};return[v(e?o("Move the deadline"):o("Set a deadline"),()=>B(r,i=>n(i.seconds("deadline")))),e?v(o("Lift the deadline"),()=>B(a,()=>n(null))):u]}var Kg={no_show:o("Withdrawn as absent"),not_checked_in:o("Did not check in"),removed:o("Removed"),replaced:o("Replaced by a substitute")};function au(t,e){let n=e.filter(({status:a})=>a==="waiting"),s=e.filter(({status:a})=>a!=="waiting"),r=a=>m`
    <div class="row entrant">
      ${X(m`<bdi>${a.username}</bdi>`,Jg(t,a))}
      ${Ri(a)&&!t.finished_at?zg(t,a):u}
    </div>
  `;return m`
    <section class="stack" aria-label=${o("Players")}>
      <h2>${o("Players")}</h2>
      ${t.status==="running"?Zg(t,e):u}
      ${Y(s,r,o("Nobody has signed up yet."))}
      ${n.length?m`<h3>${o("Waiting list")}</h3>
              ${Y(n,r,"")}`:u}
    </section>
  `}var Ri=({status:t})=>t==="active"||t==="waiting";function Jg({check_in_open:t},e){if(!Ri(e))return Kg[e.left_reason??""]??o("Withdrawn");let n=e.checked_in?m`<span class="gained">${o("Checked in")}</span>`:m`<span class="lost">${o("Not checked in")}</span>`;return[e.bot_level?o("A house bot"):t&&n,e.seed&&o("Seed {number}",{number:e.seed})].filter(Boolean).map((r,a)=>[a?" · ":"",r])}function zg(t,{username:e,status:n,has_a_place:s}){let r=[s?o("Any game that they are playing is resigned, and they stand last in their stage."):o("They are taken off the list, and told."),o("Only an invitation lets them back.")],a={title:o("Remove {username}?",{username:e}),text:r.join(" "),yes:o("Remove")},i=C(async()=>{await Vo(t),await f("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:t.id,username:e,if_status:n})});return v(o("Remove"),()=>B(a,i),{kind:"small quiet",label:o("Remove {username}",{username:e})})}function Zg({id:t},e){let n=c=>e.filter(c).map(({username:l})=>l),s=n(c=>c.has_a_place&&c.left_reason!=="replaced"),r=n(c=>Ri(c)&&!c.has_a_place&&!c.bot_level);if(!r.length)return m`<p class="faint">
      ${o("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let a={title:o("Substitute a player?"),text:o("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:o("Substitute"),fields:[bn(o("Who goes"),"username",s),bn(o("Who takes their place"),"substitute",r)]},i=()=>me(a,(c,l)=>f("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:t},{reason:c,username:so(l,"username"),substitute:so(l,"substitute")}));return m`<div class="actions">${v(o("Substitute a player"),i)}</div>`}var Ko=null,Li=()=>Ko=null;function iu({id:t,seeding_ladder_id:e},n){let s=n.map(({username:l})=>l),r=n.filter(({seed:l})=>l).toSorted((l,d)=>(l.seed??0)-(d.seed??0)).map(({username:l})=>l),a=Ko?.filter(l=>s.includes(l))??r,i=l=>{let d=a.indexOf(l)+1,p=()=>Ko=d?a.filter(g=>g!==l):[...a,l],h=m`<bdi>${l}</bdi>
      ${d?m`<small>${o("Seed {number}",{number:d})}</small>`:u}`;return v(h,p,{kind:"chip",pressed:d>0})},c=async()=>{await f("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:t},{usernames:a}),Li(),H(o("Saved."))};return m`
    <p class="faint">
      ${o("Tap the top seeds in order, the strongest first.")}
      ${e?o("The rest follow by their places in the ladder, and then by lot."):o("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(i)}</div>
    <div class="actions">
      ${ot(o("Save seeds"),c,{kind:"primary",disabled:!Ko})}
      ${v(o("Clear"),()=>Ko=[],{disabled:!a.length})}
    </div>
  `}async function cu({params:t,query:e,signal:n,isReload:s}){let r={tournament_id:t.id},a=await f("GET /v1/tournaments/{tournament_id}",r);if(!k())return pt(401);if(!Zn(a))return pt(403,o("Only its organiser can do that."));let i=o("Organising {name}",{name:a.name});if(Kd(a,n),!Et(a))return{title:i,view:()=>Qg(a)};s||Li();let[c,l,d,p,h,g,w]=await Promise.all([K(),R("GET /v1/tournaments/{tournament_id}/members",r),R("GET /v1/tournaments/{tournament_id}/invitations",r),Qn(a),Jd(a,Number(e.get("stage"))),Xn(a),ro(a.id)]),y=c.find(({key:x})=>x===a.title),b=a.finished_at!==null,O=a.status==="registering",_=()=>Ar(a,y,d),M=()=>m`
    <p class="faint">${o("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${ao(w,r)}
  `;return{title:i,view:()=>m`
      ${vn(a,lu(a))}
      <div class="columns">
        <div class="stack">
          ${nu(a,l,p,h.running)}
          ${O?Pe(o("Bring players in"),_()):u}
          ${Qd(a,h,g)}
          ${Pe(o("Message all"),[gr(a),to(g)])}
          ${eu(a,h)}
        </div>
        <div class="stack">
          ${au(a,l)}
          ${O&&l.length?ze(o("Seeds"),iu(a,l)):u}
          ${O||b?u:ze(o("Bring players in"),_())}
          ${ze(o("Co-organisers"),_r(a))}
          ${ze(o("Post to a chat"),M())}
          ${Ke(a)?ze(b?o("Handover"):o("Hand over or cancel"),mu(a)):u}
        </div>
      </div>
    `}}var lu=t=>m`<a class="button" href="${te(t)}/settings"
    >${I("settings")}${o("Settings")}</a
  >`,Qg=t=>m`
  <div class="narrow stack">
    ${vn(t,lu(t))} ${xr()} ${mu(t)}
  </div>
`;function mu(t){let e={title:o("Cancel this tournament?"),text:o("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:o("Cancel the tournament")},n=C(()=>f("DELETE /v1/tournaments/{tournament_id}",{tournament_id:t.id}));return m`<div class="actions">
    ${kr(t)}
    ${t.finished_at?u:v(e.yes,()=>B(e,n))}
  </div>`}var Xg=300,qr=class{constructor(e){this.live=e,this.memory=`chat.${k()?.id}.${e.game.id}`,this.readThrough=Number(mt(this.memory))}get unread(){let{messages:e,game:n}=this.live;return e.filter(({id:s,seat:r})=>+s>this.readThrough&&r!==n.you).length}view(){let{messages:e,drafts:n}=this.live,s=Number(e.at(-1)?.id??0);s>this.readThrough&&dt(this.memory,this.readThrough=s);let r=({target:i})=>n.set("chat",i.value||void 0),a=m`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${rn(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return m`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${e.length?ut(e.slice(-Xg),({id:i})=>i,i=>ty(i,this.live.game.you)):m`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${W(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(e){let n=e.text("text");n&&await f("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===e.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},ty=({seat:t,username:e,text:n,at:s},r)=>m`
  <div class="message">
    ${Dt(t)}
    <p>
      <b><bdi>${t===r?o("You"):So(e)}</bdi></b>
      <small aria-live="off">${Tt(s)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Bi="drafts.",ey=60*G*1e3,Vr=class{#t;#e;constructor(e){this.#t=`${Bi}${k()?.id}.${e}`;for(let n of po(Bi).map(s=>Bi+s))Date.now()-mt(n)?.at>ey&&dt(n,null);this.#e=mt(this.#t)?.values??{}}get(e){return this.#e[e]}set(e,n){this.#e[e]=n;let s={...mt(this.#t)?.values,[e]:n},r=Object.values(s).every(a=>a===void 0);dt(this.#t,r?null:{at:Date.now(),values:s})}};var du=300,ny=["game_unsealed","organiser_ruled","seat_moved"],Kr=class t extends Kn{#t=[];#e=new Set;static async open(e,n){let s=new t(e,[],n,new Vr(e.id));return[s.events]=await Promise.all([uu(e.id,e.last_event_seq),s.isPlaying&&s.#s(),s.hasCompany&&s.fetchMessages(),s.#r()]),s.#i(),J.whenToldOf(e.id,s.#n,n),s.#o(hs(e.id)).catch(Jr),s}get messages(){return this.#t.filter(({id:e})=>!this.#e.has(e))}async sendTurn(e){this.isSending||(ps(this.game.id),await this.#o(Hc(this.game.id,{version:this.game.version,actions:e})))}async setPlan(e){this.plan=await f("PUT /v1/games/{game_id}/plan",this.where,{steps:e}),this.refresh()}refresh=this.#a(async()=>{this.accept(await f("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#n(),await this.#r()});#n=this.#a(async()=>{this.isPlaying&&await this.#s()});fetchMessages=this.#a(async()=>{let e={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await R("GET /v1/games/{game_id}/messages",e,1e3))});async#o(e){if(e){this.isSending=!0;try{this.accept(await e)}catch(n){throw n instanceof L&&await this.refresh(),n}finally{this.isSending=!1,S()}}}async#s(){this.plan=await f("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:e,state:n,version:s,sealed:r}=this.game;if(this.secrets||!n||e==="running"||r)return;let a={...this.where,version:s};this.secrets=(await f("GET /v1/games/{game_id}/versions/{version}",a)).secrets}#i(){ms({connect:(n,s)=>Vt("GET /v1/games/{game_id}/stream",{...this.where,after:n},s),onItem:n=>{if(n.type==="game_restored")return j();if(n.type==="seat_moved"&&n.seat===this.game.you)return j();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let s=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";(n.afterwards&&s||ny.includes(n.type))&&this.refresh(),S()},onResume:()=>Promise.all([this.refresh(),this.#n()]),onRefusal:j},String(this.game.last_event_seq),this.signal)}#a(e){return gt(()=>Pt(e,this.signal).then(S,Jr))}};async function uu(t,e){let n=String(Math.max(0,e-du)),s={game_id:t,after:n,limit:du},{items:r}=await f("GET /v1/games/{game_id}/events",s),a=r.filter(({seq:c})=>c<=e),[i]=a;return i?.type!=="game_restored"?a:[...await uu(t,i.data.last_seq),...a]}function Jr(t){if(!(t instanceof L||t instanceof DOMException))throw t}var oy=100,pu=({story:t,lines:e})=>m`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${t.slice(-oy).map(n=>{let{seat:s,text:r,isUndone:a}=n;return m`<li
          class="${s===null?"milestone":""} ${e.includes(n)?"new":""}"
        >
          ${s===null?u:Dt(s)}
          ${a?m`<s>${r}</s> <small>${o("taken back")}</small>`:m`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Jo=(t,e,n)=>m`<a class="button" href=${t}>${I(e)}${n}</a>`;function hu(t,e,n){let{game:s}=t;return m`
    <div class="menu">
      <div class="actions">
        ${Jo(`/rules/${e.key}`,"book-open",o("Rules"))}
        ${Jo(`/learn/${e.key}`,"lightbulb",o("Learn to play"))}
        ${Jo(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?Jo(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):u}
        ${s.tournament_id?Jo(`/tournaments/${s.tournament_id}`,"trophy",o("Tournament")):u}
        ${t.isPlaying?[Vl(t,n),ay(t,n)]:u}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=Yt(s,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return m`<li>
            ${r.username?m`<a href=${oe(r.username)}>${a}</a>`:a}
            <small>${Ft(r)??i}</small>
          </li>`})}
      </ul>
      ${Di(s,e)}
    </div>
  `}var Di=(t,e)=>cr([[o("Clock"),ie(t.clock)],[o("If it runs out"),ry(t.time_outs_to_forfeit)],[o("Take-backs"),t.allows_take_backs?o("Allowed, unless something hidden has been seen since"):o("Not allowed")],[o("Who can watch"),sy(t)],...Es(e,t.options),...t.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]);function sy({sealed:t,visibility:e}){return t?o("Only the players, until the round ends"):e==="public"?o("Anyone"):o("Only the players")}var ry=t=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",t);function ay(t,e){let n={title:o("Resign this game?"),text:t.game.seats.length>2?o("You will rank below everyone who stays. If others play on, a bot takes your seat."):o("The game ends, and you lose it."),yes:o("Resign")},s=async()=>{t.accept(await f("POST /v1/games/{game_id}/resign",t.where)),e()};return v(o("Resign"),()=>B(n,s),{icon:"flag"})}var Yi=({tournament_id:t,cancel_reason:e})=>!!t||e==="reseated";async function fu(t){let e={},n=gt(async()=>{let{game:r}=t;r.status==="running"||!Yi(r)||!t.mySeat||(J.whenAnyComes(s,t.signal),e=await(r.tournament_id?iy(r.tournament_id,r):cy(r)),S())}),s=()=>{Pt(n,t.signal).catch(()=>{})};return t.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&t.refresh().then(s)}),await n(),{view(){let{game:r}=t,{note:a,gameId:i}=e,c=r.cancel_reason==="reseated",l=m`<a class="button primary" href="/games/${i}"
        >${c?o("The new game"):o("Next game")}</a
      >`,d=m`<a class="button ${i?"":"primary"}" href=${ge(r)}
        >${r.tournament_id?o("Tournament"):o("Ladder")}</a
      >`;return m`
        ${a?m`<p class="note" role="status">${a}</p>`:u}
        ${nt(i,m`<div class="actions">${i?l:u}${d}</div>`)}
      `}}}async function iy(t,e){let{your_game_id:n,you:s,status:r}=await f("GET /v1/tournaments/{tournament_id}",{tournament_id:t});return n&&n!==e.id?{gameId:n}:r==="finished"?{note:o("The tournament has finished.")}:r!=="running"?{}:s?.status==="active"?{note:o("Any next game will show here.")}:{note:o("You are no longer in the tournament.")}}async function cy(t){let e={ladder_id:t.ladder_id??"",mine:!0,status:"running"},n=({account_id:a})=>t.seats.some(i=>i.account_id===a),{items:s}=await f("GET /v1/games",e);return{gameId:s.find(a=>a.created_at>t.created_at&&a.seats.every(n))?.id}}var[ly,my]=["(min-width: 900px) and (min-height: 600px)","Escape"],Gi=()=>matchMedia(ly).matches,zr=class{#t=null;constructor(e,n){this.usual=e,n.addEventListener("abort",()=>Be(this.close))}open(e){this.#t=e,Gi()||un(this.close),S()}isOpen(e){return this.#t===e}close=()=>{this.#t=null,Be(this.close),S()};tab(e){let n=this.#e===e,s=n?0:e.unread?.()??0,r=s?$("{panel}, {count} unread","{panel}, {count} unread",s,{panel:e.name}):e.name,a=()=>this.isOpen(e)?this.close():this.open(e);return m`<span class="tab">
      ${$t(e.icon,r,a,{pressed:n})}
      ${s?m`<span class="count" aria-hidden="true">${s}</span>`:u}
    </span>`}view(){let e=this.#e;if(!e)return u;let n=s=>s.key===my&&this.close();return m`
      <section class="panel" aria-label=${e.name} @keydown=${n}>
        <header>
          <h2>${e.name}</h2>
          ${$t("x",o("Close"),this.close)}
        </header>
        ${e.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Gi()}get#e(){return this.#t??(Gi()?this.usual():null)}};async function gu(t){let e=null,n=t.game.rematch_id,s=gt(async()=>{!n||!t.mySeat||(J.whenAnyComes(r,t.signal),e=await f("GET /v1/games/{game_id}",{game_id:n}),S())}),r=()=>{Pt(s,t.signal).catch(()=>{})};t.listeners.push(d=>{d.type==="rematch_offered"&&(n=d.data.game_id,r())}),await s();let a=d=>()=>d().finally(s),i=d=>Z(`/games/${d.id}`),c=v(o("Rematch"),a(()=>f("POST /v1/games/{game_id}/rematch",t.where).then(i)),{kind:"primary"});function l(d){let p=m`<a class="button primary" href="/games/${d.id}"
      >${o("Go to the rematch")}</a
    >`,h=a(()=>ur(d));if(d.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:Jn(d)}),c];if(d.status==="finished")return[o("The rematch has been played."),p];if(d.status==="running")return[o("The rematch has started."),p];if(!Ge(d))return[o("The rematch waits for {names}.",{names:D($n(d))}),p,v(Bo(d)?o("Call it off"):o("Decline"),h)];let g=d.seats.find(y=>y.account_id===d.creator_id)?.username??"",w=a(()=>dr(d).then(i));return[`${o("{name} offers a rematch.",{name:g})} ${mr(d)}`,v(o("Accept"),w,{kind:"primary"}),v(o("Decline"),h)]}return{view(){if(!t.mySeat||t.game.status==="running"||n&&!e)return u;let[d,...p]=e?l(e):["",c];return m`
        ${d?m`<p class="note" role="status">${d}</p>`:u}
        ${nt(d,m`<div class="actions">${p}</div>`)}
      `}}}function yu(t,e){let n=t.annulled?null:t.result,s=t.you!==null&&n&&Ms(t)[t.you]===1,r=t.result?o("The game counts for nothing."):o("The game has no result.");return m`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?I("trophy"):u}${Dn(t)}</h2>
      ${t.sealed?m`<p class="faint">${o("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:u}
      ${n?dy(t,n,e):m`<p>${r} ${Pl(t)}</p>`}
    </section>
  `}function dy(t,{reason:e},n){let{correction:s}=t,r=Ms(t),a=n.resultColumns(t,t.state),i=t.seats.toSorted((c,l)=>r[c.seat]-r[l.seat]);return m`
    <p class="faint">${Il(t,e)} ${n.resultNote?.(t,t.state)}</p>
    ${s?m`<p>${We("result_corrected",s.reason)}</p>`:u}
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${a.map(({heading:c})=>m`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>m`<tr>
              <td>${jt(r[c.seat])}</td>
              <th scope="row">${Yt(t,c.seat)} <small>${Ft(c)}</small></th>
              ${a.map(({cells:l})=>m`<td class="number">${l[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Zr(t){let e={title:t.title,key:t.options.map},[n,s]=await Promise.all([K(),qc(t),vs(e)]),[r,a]=[n.find(({key:i})=>i===t.title),qe[t.title]];if(r&&a)return{title:r,client:a,map:s};throw new L({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function Wi(t){if(k()?.guest??!0)return;let{last_notification_id:e}=await f("GET /v1/me/overview",{}),n=String(Math.max(0,Number(e)-Ce)),{items:s}=await f("GET /v1/me/notifications",{after:n,limit:Ce});return s.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===t)}var wu=({text:t})=>o("The organiser has given your seat to a substitute. Reason: {reason}",{reason:t??""}),$u=(t,e="")=>m`<a class="button ${e}" href=${ge(t)}
    >${t.tournament_id?o("Tournament"):o("Ladder")}</a
  >`,vu=t=>m`
  <div class="note compact">
    <span role="alert">${wu(t)}</span>${$u(t,"small")}
  </div>
`,bu=t=>se(o("You no longer have this seat"),`${o("Only its players can open this game until the round ends.")} ${wu(t)}`,$u(t,"primary"));async function _u({params:{code:t},signal:e}){let[n,s]=await Promise.all([f("GET /v1/join/{code}",{code:t}).catch(uy),K()]);if(!n)return se(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=s.find(({key:c})=>c===n.title),a=()=>Z(`/games/${n.id}`,{replace:!0});(n.you!==null||Ge(n))&&!e.aborted&&a(),n.status==="open"&&Mt(e);let i=async()=>{await we(),await f("POST /v1/join/{code}",{code:t}).catch(py),await a()};return{title:o("An invitation"),view:()=>xu(n,r,i)}}function uy(t){if(t instanceof L&&t.status===404)return null;throw t}async function py(t){throw await j(),t}function ku({game:t,mySeat:e},n,s){if(t.status!=="open"||!e)return xu(t,n,async()=>{await we(),await dr(t),await Z(location.pathname)});let r={date:Q(t.expires_at??""),names:D($n(t))},a=Ve(t)||Ge(t)?o("The game starts when every seat is taken. The table is open until {date}.",r):o("Waiting for {names} to accept. The table is open until {date}.",r),i=m`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return co(t,n,a,hy(t),i)}function xu(t,e,n){let s=m`<a class="button" href="/new?title=${e.key}">${o("Start another")}</a>`;if(lr(t)){let i=o("This table closed before its game began. {reason}.",{reason:Jn(t)});return co(t,e,i,io(s))}if(t.status!=="open"){let i=t.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=m`<a class="button primary" href="/games/${t.id}">${o("See the game")}</a>`;return co(t,e,i,io(c,s))}let r=m`<p class="faint">${mr(t)}</p>`;if(Ge(t)){let i=v(o("Decline"),()=>Tu(t)),c=io(v(o("Accept"),n,{kind:"primary"}),i);return co(t,e,o("A seat is kept for you."),[r,c])}if(!Ve(t))return co(t,e,o("Every seat is taken, or kept for someone."),io(s));let a=st("You will play as a guest. Or <link>sign in</link> first.",{link:i=>m`<a href=${bt("/sign-in")}>${i}</a>`});return co(t,e,o("This table has room for you."),[r,io(v(o("Take a seat"),n,{kind:"primary"})),k()?u:m`<p class="faint">${a}</p>`])}var Tu=t=>ur(t).then(()=>Z("/"));function hy(t){let e=t.join_url&&`${location.origin}/join/${t.join_url.split("/").at(-1)}`,n=Bo(t)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:e?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:e??""}).catch(()=>{}),r=Bo(t)?o("Call off the table"):o("Leave");return m`
    ${e?m`<h2>${o("Invite with this link")}</h2>
            ${Hn(o("Invitation link"),e)}`:u}
    ${io(e&&"share"in navigator?v(o("Share"),s,{kind:"primary"}):u,v(r,()=>B(n,()=>Tu(t))))}
  `}var io=(...t)=>m`<div class="actions">${t}</div>`;function fy(t,{status:e}){return e==="declined"?o("Declined"):t.status!=="open"||e==="open"?"":e==="invited"?o("Invited"):o("Ready")}var co=(t,e,n,s,r)=>m`
  <div class="narrow stack">
    <header>
      <h1>${e.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${t.seats.map(a=>m`<li>${Yt(t,a.seat)}<small>${fy(t,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${Di(t,e)}
      <a href="/rules/${e.key}">${o("Read the rules")}</a>
      <a href="/learn/${e.key}">${o("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Ou=(t,e)=>[gy(t),yy(t),wy(t),$y(t,e)],Su=({events:t})=>t.filter(e=>e.type==="organiser_ruled");function gy(t){if(!t.game.clocks_paused||t.game.status!=="running")return u;let e=Su(t).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return m`<div class="note compact">
    <span role="status"
      >${o("The clocks are paused, but you can play on.")}
      ${e?o("Reason: {reason}",{reason:e}):""}</span
    >
  </div>`}function yy(t){let{game:e,mySeat:n,drafts:s}=t,r=Su(t).at(-1);if(!r||!n)return u;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",l=e.status==="running"?n.last_turn_seq:0;return c||r.seq<=Math.max(l,s.get("ruling-seen")??0)?u:Hi(We(a,i),()=>s.set("ruling-seen",r.seq),"")}var Hi=(t,e,n="warning")=>m`
  <div class="note compact ${n}">
    <span role="alert">${t}</span>${$t("x",o("Dismiss"),e)}
  </div>
`;function wy({game:t}){let e=jc(t.id);return e?Hi(e,()=>ps(t.id)):u}function $y({game:t,isPlaying:e,drafts:n},{lines:s}){let r=s.filter(({seq:l,events:d})=>d[0].type==="timed_out"&&l>(n.get("time-out-seen")??0)),a=(r.find(l=>l.seat===t.you)??r.at(-1))?.seat??-1;if(!e||t.seats[a]?.status!=="playing")return u;let i=t.time_outs_to_forfeit-t.seats[a].time_outs,c=a===t.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:q(t,a)});return Hi(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Au(t){try{return await vy(t)}catch(e){let s=e instanceof L&&e.status===404&&await Wi(t.params.id);if(!s)throw e;return bu(s)}}async function vy({params:t,signal:e}){let[n]=await Promise.all([f("GET /v1/games/{game_id}",{game_id:t.id}),K()]),[{title:s,client:r,map:a},i]=await Promise.all([Zr(n),Kr.open(n,e)]),c=!i.mySeat&&i.events.some(({type:N})=>N==="seat_moved"),[l,d,p]=await Promise.all([gu(i),fu(i),c&&Wi(n.id)]),h=r.play(i,a),[g,w]=[new qr(i),new Yn(i,r,a)],y={name:o("Chat"),icon:"message-circle",view:()=>g.view(),unread:()=>g.unread},b={name:o("Moves"),icon:"history",view:()=>pu(w)},O={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>hu(i,s,_.close)},_=new zr(()=>i.hasCompany?y:b,e);i.listeners.push(({type:N})=>{["game_finished","game_cancelled"].includes(N)&&(_.isOpen(O)&&_.close(),_.hidesTheBoard&&H(o("The game is over.")))});let M=()=>m`
    ${yu(i.game,r)} ${h.dock()}
    <div class="actions closing">
      ${Yi(i.game)?d.view():l.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?o("Review"):o("Replay")}</a
      >
    </div>
  `;function x(){let{game:N}=i,U=[i.hasCompany?_.tab(y):u,_.tab(b),_.tab(O)];return m`
      <div class="table ${N.status==="running"?"":"over"}">
        ${Cn(...by(N),xe(s),xo(s,N),[_y(N),U])}
        <div class="banners">
          ${p?vu(p):u} ${ql(i)}
          ${Ou(i,w)}
        </div>
        ${_.view()} ${Bn(N,N.state,N.waiting_on,r)}
        ${w.view(()=>_.open(b))} ${rs(()=>Nn(h.scene(w.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${N.status==="running"?h.dock():M()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:N,game_id:U,tournament_id:T}){return N==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&T===i.game.tournament_id:N!=="invited"?!1:(await i.refresh(),U===i.game.rematch_id)},view:()=>i.game.state?x():ku(i,s,g)}}var by=({tournament_id:t})=>t?[`/tournaments/${t}`,o("Back to the tournament")]:["/",o("My games")];function _y(t){let e=za(t);if(!e.length)return u;let n=$("{count} other game waits for you","{count} other games wait for you",e.length);return m`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${e[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${I("layers")}
    </a>
    <span class="count" aria-hidden="true">${e.length}</span>
  </span>`}var ky=700,xy=(t,e)=>it(Math.round(100*t)-Math.round(100*(t-e)),1,99)/100,Qr=class{#t=null;constructor(e,n,s,r){this.game=e,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(e){return this.#e.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===e)}verdict(e){let n=this.turnAt(e);if(!n)return u;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:l}=n,d={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[l],p=(h,g,w,y)=>m`
      <p class=${h}>
        <b>${g}</b> <span>${this.inWords(w)}</span>
        <small>${o("{chance} to win",{chance:Is(y)})}</small>
      </p>
    `;return m`<div class="verdict" role="status">
      ${Yt(this.game,s)} ${p("played",o("Played"),r,i-c)}
      ${p("better",d??o("Better"),a,i)}
    </div>`}view(e){let n=this.#t;if(this.game.status!=="finished")return u;if(this.game.sealed)return m`<small
        >${o("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!n){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return v(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?m`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:m`<section class="review" aria-label=${o("The costliest turns")}>
      <small>${o("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(s=>this.#n(s,e))}
    </section>`}async ask(){let e={game_id:this.game.id};for(await we(),this.#t=await f("POST /v1/games/{game_id}/review",e);this.#t.status==="pending";){S(),await _t(ky),this.signal.throwIfAborted();let n=()=>f("GET /v1/games/{game_id}/review",e);this.#t=await Pt(n,this.signal)}if(this.#t.status==="ready")return S();throw this.#t=null,new L({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let e=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,s)=>e(s)-e(n))}#n({seat:e,costliest:n},s){let r=n.map(({version:a,cost:i,win_chance:c})=>v(o("Turn {number}: −{loss}",{number:a,loss:Oo(xy(c,i))}),()=>this.show(a),{kind:"small",pressed:a===s}));return m`<div class="actions">
      ${Yt(this.game,e)}
      ${r.length?r:m`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var Ty=900,Oy=400;async function Eu({params:t,query:e,signal:n}){let s={game_id:t.id},r=await f("GET /v1/games/{game_id}",s),a=it(Math.trunc(Number(e.get("turn")))||1,1,r.version),i=F=>f("GET /v1/games/{game_id}/versions/{version}",{...s,version:F}),[{title:c,client:l,map:d},p,h]=await Promise.all([Zr(r),R("GET /v1/games/{game_id}/events",s,1e3),i(a)]),g=new Map([[a,h]]),w=Ns(r,p,l,d),[y,b]=[a,h],O=null,_=gt(async()=>{let F=y;b=g.get(F)??await Pt(()=>i(F),n),g.set(F,b),S()}),M=gt(async()=>{let F=`?turn=${y}${T.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",F),await _t(Oy)});function x(F){return y=it(F,1,r.version),M(),S(),_().catch(de=>n.aborted||Promise.reject(de))}function N(F){O=null,x(F)}async function U(){let F=O={};for(y===r.version&&(y=0);O===F&&y<r.version&&!n.aborted;)await x(y+1),await _t(Ty);O===F&&(O=null),S()}let T=new Qr(r,n,N,F=>l.turnInWords(d,F));e.has("review")&&k()&&!r.sealed&&T.ask().catch(Jr);let z=()=>m`
    <div class="actions transport">
      ${$t("chevron-left",o("Previous turn"),()=>N(y-1),{repeats:!0})}
      ${O?$t("pause",yt("replay","Pause"),()=>N(y)):$t("play",yt("replay","Play"),()=>{U()})}
      ${$t("chevron-right",o("Next turn"),()=>N(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${rn(String(y))}
        @input=${({target:F})=>N(+F.value)}
      />
      <small>${o("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function A(F){let de=p.filter(Ot=>["resigned","forfeited"].includes(Ot.type)&&Ot.version>F),Lt=r.seats.map(Ot=>de.some(Ze=>Ze.seat===Ot.seat)?{...Ot,status:"playing"}:Ot);return{...r,seats:Lt}}function at(){let{state:F,secrets:de,version:Lt,waiting_on:Ot}=b,Ze=T.turnAt(Lt),Fi=Ze?[]:w.filter(_n=>_n.events[0].version===Lt),Cu=Fi.flatMap(_n=>_n.events.map(Xr=>({event:Xr,delay:0}))),Ui={game:r,state:F,secrets:de,news:Cu,verdict:Ze},Ru=m`<p class="caption" aria-live=${O?"off":"polite"}>
      ${Fi.map(({text:_n,isUndone:Xr})=>Xr?o("{turn} It was taken back later.",{turn:_n}):_n).join(" ")}
    </p>`;return m`
      <div class="table replay">
        ${Cn(`/games/${r.id}`,o("Back to the game"),xe(c),xo(c,r),null)}
        ${Bn(A(Lt),F,Ot,l)}
        ${rs(()=>Nn(l.scene(d,Ui)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${Ze?T.verdict(Lt):Ru}
          <div class="more">${T.view(Lt)} ${l.details(d,Ui)}</div>
          ${z()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:at}}var Iu={"/":Ym,"/new":xd,"/tables":Fd,"/join/:code":_u,"/games/:id":Au,"/games/:id/replay":Eu,"/ladders":ad,"/ladders/new":kd,"/ladders/:id":od,"/ladders/:id/organise":_d,"/ladders/:id/members/:username":id,"/tournaments/:id/organise":cu,"/players/:username":Td,"/inbox":Qm,"/settings":Ii,"/settings/:section":Ii,"/rules/:title":Sd,"/learn/:title":Dm,"/sign-in":Dd,"/sign-up":Yd,"/forgot-password":Gd};var Sy=bo("icons/icon.svg"),ji=!1;ee(()=>ji=!1);function Pu(){let{page:t,key:e,isLoading:n}=Ba(),s=J.gamesAwaitingMe().length,r=t?o("{page} · Trunkline",{page:t.title}):o("Trunkline");return document.title=s?`(${s}) ${r}`:r,m`
    ${t&&!t.fullScreen?Ey(s):u}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${t?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${nt(e,t?.view())}
    </main>
    <div class="notices" role="status">
      ${Ic()?m`<p class="toast">${I("wifi-off")} ${o("Reconnecting…")}</p>`:u}
      ${zo()&&!ji&&!t?.tellsOfSigningOut?Ay():u}
      ${Gc()}
    </div>
  `}async function Mu(t){let e=Wt(t),n=e!==location.pathname&&await Jm(t);n&&(await Ba().page?.tellsOf?.(t)||H(n,e))}function Ay(){let t=()=>{ji=!0,S()};return m`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${bt("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${t}>${I("x")}</button>
  </p>`}function Ey(t){return m`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${Sy} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${lo("/","house",o("Play"),t)} ${lo("/tables","users",o("Tables"))}
        ${lo("/ladders","trophy",o("Ladders"))}
        ${k()?[lo("/inbox","bell",o("Inbox"),J.unread),lo("/settings","settings",o("Settings"))]:lo("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}function lo(t,e,n,s=0){let r=`/${location.pathname.split("/")[1]}`===t;return m`
    <a href=${t} aria-current=${r?"page":u}>
      ${I(e)}<span>${n}</span>
      ${s?m`<span class="count">${s>99?"99+":s}</span>`:u}
    </a>
  `}var Iy=1e3;Ea();fl();yc(Pu);var Nu=kl(Iu);Bc(Mu);Wc();ee(({here:t})=>t?S():j());addEventListener("resize",S);setInterval(()=>document.hidden||la(),Iy);Nu.then(()=>k()&&cn()).then(S,()=>{});Nu.then(Py).then(ys).catch(()=>{});async function Py(){let t="/service-worker.js",{trustedTypes:e}=window,n=e?.createPolicy("service-worker",{createScriptURL:()=>t});await navigator.serviceWorker.register(n?.createScriptURL("")??t)}
