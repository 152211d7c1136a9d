// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var Un="trunkline.",Fn=new Map;function at(e){if(Fn.has(e))return Fn.get(e);try{return JSON.parse(localStorage.getItem(Un+e)??"null")}catch{return null}}function it(e,t){try{t===null?localStorage.removeItem(Un+e):localStorage.setItem(Un+e,JSON.stringify(t)),Fn.delete(e)}catch{Fn.set(e,t)}}function qn(e){let t=(n,o)=>n.flatMap(r=>r.startsWith(o)?r.slice(o.length):[]);try{return t(Object.keys(localStorage),Un+e)}catch{return t([...Fn.keys()],e)}}var Ja=e=>qn("").filter(t=>t.includes(e));function za(e,t){for(let n of Ja(e)){let o=n.replace(e,t);it(o,at(o)??at(n)),it(n,null)}}function Za(e,t){addEventListener("storage",({key:n})=>(n===null||n===Un+e)&&t())}function dr(e){for(let t of Ja(e))it(t,null)}var hr=at("credentials"),Xa=[],Qa=!1;Za("credentials",()=>ti(at("credentials"),!1));var Ye=()=>hr,_o=()=>Qa;function ee(e,t=!0){it("credentials",e),ti(e,t)}function qt(e){Xa.push(e)}function ti(e,t){let n=e?.token!==hr?.token;if(n&&(Qa=!e&&!t),hr=e,n)for(let o of Xa)o({here:t})}var fr=globalThis,ei=e=>e,xo=fr.trustedTypes,ni=xo?xo.createPolicy("lit-html",{createHTML:e=>e}):void 0,gr="$lit$",ne=`lit$${Math.random().toFixed(9).slice(2)}$`,yr="?"+ne,ou=`<${yr}>`,We=document,Kn=()=>We.createComment(""),Jn=e=>e===null||typeof e!="object"&&typeof e!="function",wr=Array.isArray,ci=e=>wr(e)||typeof e?.[Symbol.iterator]=="function",pr=`[ 	
\f\r]`,Vn=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,oi=/-->/g,si=/>/g,je=RegExp(`>|${pr}(?:([^\\s"'>=/]+)(${pr}*=${pr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ri=/'/g,ai=/"/g,li=/^(?:script|style|textarea|title)$/i,$r=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),m=$r(1),E=$r(2),hf=$r(3),vt=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),ii=new WeakMap,He=We.createTreeWalker(We,129);function mi(e,t){if(!wr(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return ni!==void 0?ni.createHTML(t):t}var ui=(e,t)=>{let n=e.length-1,o=[],r,a=t===2?"<svg>":t===3?"<math>":"",i=Vn;for(let c=0;c<n;c++){let l=e[c],u,h,p=-1,f=0;for(;f<l.length&&(i.lastIndex=f,h=i.exec(l),h!==null);)f=i.lastIndex,i===Vn?h[1]==="!--"?i=oi:h[1]!==void 0?i=si:h[2]!==void 0?(li.test(h[2])&&(r=RegExp("</"+h[2],"g")),i=je):h[3]!==void 0&&(i=je):i===je?h[0]===">"?(i=r??Vn,p=-1):h[1]===void 0?p=-2:(p=i.lastIndex-h[2].length,u=h[1],i=h[3]===void 0?je:h[3]==='"'?ai:ri):i===ai||i===ri?i=je:i===oi||i===si?i=Vn:(i=je,r=void 0);let w=i===je&&e[c+1].startsWith("/>")?" ":"";a+=i===Vn?l+ou:p>=0?(o.push(u),l.slice(0,p)+gr+l.slice(p)+ne+w):l+ne+(p===-2?c:w)}return[mi(e,a+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},zn=class e{constructor({strings:t,_$litType$:n},o){let r;this.parts=[];let a=0,i=0,c=t.length-1,l=this.parts,[u,h]=ui(t,n);if(this.el=e.createElement(u,o),He.currentNode=this.el.content,n===2||n===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=He.nextNode())!==null&&l.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(gr)){let f=h[i++],w=r.getAttribute(p).split(ne),y=/([.?@])?(.*)/.exec(f);l.push({type:1,index:a,name:y[2],strings:w,ctor:y[1]==="."?Ao:y[1]==="?"?So:y[1]==="@"?Oo:Ue}),r.removeAttribute(p)}else p.startsWith(ne)&&(l.push({type:6,index:a}),r.removeAttribute(p));if(li.test(r.tagName)){let p=r.textContent.split(ne),f=p.length-1;if(f>0){r.textContent=xo?xo.emptyScript:"";for(let w=0;w<f;w++)r.append(p[w],Kn()),He.nextNode(),l.push({type:2,index:++a});r.append(p[f],Kn())}}}else if(r.nodeType===8)if(r.data===yr)l.push({type:2,index:a});else{let p=-1;for(;(p=r.data.indexOf(ne,p+1))!==-1;)l.push({type:7,index:a}),p+=ne.length-1}a++}}static createElement(t,n){let o=We.createElement("template");return o.innerHTML=t,o}};function Ge(e,t,n=e,o){if(t===vt)return t;let r=o!==void 0?n._$Co?.[o]:n._$Cl,a=Jn(t)?void 0:t._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(e),r._$AT(e,n,o)),o!==void 0?(n._$Co??=[])[o]=r:n._$Cl=r),r!==void 0&&(t=Ge(e,r._$AS(e,t.values),r,o)),t}var To=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:o}=this._$AD,r=(t?.creationScope??We).importNode(n,!0);He.currentNode=r;let a=He.nextNode(),i=0,c=0,l=o[0];for(;l!==void 0;){if(i===l.index){let u;l.type===2?u=new cn(a,a.nextSibling,this,t):l.type===1?u=new l.ctor(a,l.name,l.strings,this,t):l.type===6&&(u=new Eo(a,this,t)),this._$AV.push(u),l=o[++c]}i!==l?.index&&(a=He.nextNode(),i++)}return He.currentNode=We,r}p(t){let n=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,n),n+=o.strings.length-2):o._$AI(t[n])),n++}},cn=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,o,r){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=o,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=Ge(this,t,n),Jn(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==vt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ci(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&Jn(this._$AH)?this._$AA.nextSibling.data=t:this.T(We.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:o}=t,r=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=zn.createElement(mi(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new To(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(t){let n=ii.get(t.strings);return n===void 0&&ii.set(t.strings,n=new zn(t)),n}k(t){wr(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,o,r=0;for(let a of t)r===n.length?n.push(o=new e(this.O(Kn()),this.O(Kn()),this,this.options)):o=n[r],o._$AI(a),r++;r<n.length&&(this._$AR(o&&o._$AB.nextSibling,r),n.length=r)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let o=ei(t).nextSibling;ei(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Ue=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,o,r,a){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=r,this.options=a,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=d}_$AI(t,n=this,o,r){let a=this.strings,i=!1;if(a===void 0)t=Ge(this,t,n,0),i=!Jn(t)||t!==this._$AH&&t!==vt,i&&(this._$AH=t);else{let c=t,l,u;for(t=a[0],l=0;l<a.length-1;l++)u=Ge(this,c[o+l],n,l),u===vt&&(u=this._$AH[l]),i||=!Jn(u)||u!==this._$AH[l],u===d?t=d:t!==d&&(t+=(u??"")+a[l+1]),this._$AH[l]=u}i&&!r&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ao=class extends Ue{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},So=class extends Ue{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},Oo=class extends Ue{constructor(t,n,o,r,a){super(t,n,o,r,a),this.type=5}_$AI(t,n=this){if((t=Ge(this,t,n,0)??d)===vt)return;let o=this._$AH,r=t===d&&o!==d||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,a=t!==d&&(o===d||r);r&&this.element.removeEventListener(this.name,this,o),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Eo=class{constructor(t,n,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){Ge(this,t)}},di={M:gr,P:ne,A:yr,C:1,L:ui,R:To,D:ci,V:Ge,I:cn,H:Ue,N:So,U:Oo,B:Ao,F:Eo},su=fr.litHtmlPolyfillSupport;su?.(zn,cn),(fr.litHtmlVersions??=[]).push("3.3.3");var Fe=(e,t,n)=>{let o=n?.renderBefore??t,r=o._$litPart$;if(r===void 0){let a=n?.renderBefore??null;o._$litPart$=r=new cn(t.insertBefore(Kn(),a),a,void 0,n??{})}return r._$AI(e),r};var oe={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ve=e=>(...t)=>({_$litDirective$:e,values:t}),Vt=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,o){this._$Ct=t,this._$AM=n,this._$Ci=o}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var ru={},se=ve(class extends Vt{constructor(){super(...arguments),this.ot=ru}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,r)=>o===this.ot[r]))return vt}else if(this.ot===t)return vt;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var{I:au}=di,hi=e=>e;var fi=e=>e.strings===void 0,pi=()=>document.createComment(""),ln=(e,t,n)=>{let o=e._$AA.parentNode,r=t===void 0?e._$AB:t._$AA;if(n===void 0){let a=o.insertBefore(pi(),r),i=o.insertBefore(pi(),r);n=new au(a,i,e,e.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==e;if(c){let l;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(l=e._$AU)!==i._$AU&&n._$AP(l)}if(a!==r||c){let l=n._$AA;for(;l!==a;){let u=hi(l).nextSibling;hi(o).insertBefore(l,r),l=u}}}return n},be=(e,t,n=e)=>(e._$AI(t,n),e),iu={},mn=(e,t=iu)=>e._$AH=t,gi=e=>e._$AH,Io=e=>{e._$AR(),e._$AA.remove()};var mt=ve(class extends Vt{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(mn(e),this.key=t),n}});var qe=ve(class extends Vt{constructor(e){if(super(e),e.type!==oe.PROPERTY&&e.type!==oe.ATTRIBUTE&&e.type!==oe.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!fi(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===vt||t===d)return t;let n=e.element,o=e.name;if(e.type===oe.PROPERTY){if(t===n[o])return vt}else if(e.type===oe.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(o))return vt}else if(e.type===oe.ATTRIBUTE&&n.getAttribute(o)===t+"")return vt;return mn(e),t}});var yi=(e,t,n)=>{let o=new Map;for(let r=t;r<=n;r++)o.set(e[r],r);return o},ct=ve(class extends Vt{constructor(e){if(super(e),e.type!==oe.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let o;n===void 0?n=t:t!==void 0&&(o=t);let r=[],a=[],i=0;for(let c of e)r[i]=o?o(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,o]){let r=gi(e),{values:a,keys:i}=this.dt(t,n,o);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],l=[],u,h,p=0,f=r.length-1,w=0,y=a.length-1;for(;p<=f&&w<=y;)if(r[p]===null)p++;else if(r[f]===null)f--;else if(c[p]===i[w])l[w]=be(r[p],a[w]),p++,w++;else if(c[f]===i[y])l[y]=be(r[f],a[y]),f--,y--;else if(c[p]===i[y])l[y]=be(r[p],a[y]),ln(e,l[y+1],r[p]),p++,y--;else if(c[f]===i[w])l[w]=be(r[f],a[w]),ln(e,r[p],r[f]),f--,w++;else if(u===void 0&&(u=yi(i,w,y),h=yi(c,p,f)),u.has(c[p]))if(u.has(c[f])){let v=h.get(i[w]),T=v!==void 0?r[v]:null;if(T===null){let A=ln(e,r[p]);be(A,a[w]),l[w]=A}else l[w]=be(T,a[w]),ln(e,r[p],T),r[v]=null;w++}else Io(r[f]),f--;else Io(r[p]),p++;for(;w<=y;){let v=ln(e,l[y+1]);be(v,a[w]),l[w++]=v}for(;p<=f;){let v=r[p++];v!==null&&Io(v)}return this.ut=i,mn(e,l),vt}});var wi=()=>null,vr=!1,$i=0;function vi(e){wi=e,Mo()}function O(){vr||(vr=!0,queueMicrotask(Mo))}function Mo(){vr=!1,$i++,br()}var No=e=>se([$i],e);function br(){let e=document.activeElement;Fe(wi(),document.body),e&&!e.isConnected&&kr()}var kr=()=>_r(".board .view","main");function _r(...e){e.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var Kt=({game_id:e,ladder_id:t})=>e?`/games/${e}`:t?`/ladders/${t}`:"/inbox",Jt=e=>`/players/${encodeURIComponent(e)}`,Co=(e,t)=>`/ladders/${e}/members/${encodeURIComponent(t)}`,dt=e=>`${e}?${new URLSearchParams({next:location.pathname})}`;function ft(e){let t=Promise.resolve(),n=null,o=()=>(n=null,t=e());return()=>n??=t.then(o,o)}var re=document.documentElement.lang,Po=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),bi=new Intl.PluralRules(re),cu=["zero","one","two","few","many","other"].filter(e=>bi.resolvedOptions().pluralCategories.includes(e)),s=(e,t={})=>xr(Po[e]?.[0]??e,t),ut=(e,t,n={})=>xr(Po[`${e}${t}`]?.[0]??t,n);function $(e,t,n,o={}){let r=Po[e]??[],a=r[cu.indexOf(bi.select(n))]??r.at(-1);return xr(a??(n===1?e:t),{count:n,...o})}var Q=(e,t)=>(Po[e]?.[0]??e).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,o)=>{if(o%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=t[r];return typeof i=="function"?i(a):i}),xr=(e,t)=>e.replace(/\{(\w+)\}/g,(n,o)=>t[o].toLocaleString(re));var ki=0,Tr=s("The game has moved on. Look at the board, and try again."),lu=s("Guests cannot do that. Sign up first: your games come with you."),mu={account_suspended:s("That player's account is suspended."),already_away:s("Your vacation had already begun, so nothing was changed."),already_seated:s("You already have a seat at this table."),email_not_verified:s("Confirm your email address first, with the link that was sent to it."),game_full:s("Somebody has just taken the last seat."),game_not_open:s("This table is no longer open."),game_not_running:s("This game is not being played now."),guest_account:lu,guest_suspended:s("An admin has suspended this guest, so its games cannot come with you."),internal_error:s("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:s("This server sends no mail. Ask its host for help."),membership_changed:s("That membership has changed since the page was loaded, so nothing was done."),message_removed:s("An admin has removed that message."),no_email:s("Add an email address first."),not_enough_vacation:s("You do not have that much vacation left."),not_a_guest:s("You have signed up already."),not_your_turn:s("It is not your turn yet."),stale_version:Tr,suspended:s("An admin has suspended this account. Ask whoever hosts the server."),too_large:s("That is too long to send."),unavailable:s("The server is unavailable for a moment. Try again soon."),validation_failed:s("That cannot be accepted. Load the page again, and try once more."),marker_first:s("A plan must begin with your marker."),turn_over:Tr,wrong_phase:Tr},P=class extends Error{constructor(t,n=0){super(Ar(t)),this.status=t.status,this.code=t.code,this.isSuspension=t.code==="suspended",this.retryAfterSeconds=n,this.faults=t.faults??{}}get isPassing(){return this.status===ki||this.status===429||this.status>=500}},Ve=e=>e instanceof P&&e.isPassing,Zn=()=>new P({status:ki});async function _i(e){let t=await e.json().catch(()=>({})),n=Number(e.headers.get("Retry-After"))||0;return new P({...t,status:e.status},n)}function Ar({rule:e,code:t,detail:n}){return n?mu[e??t??""]??uu(n):s("The server cannot be reached. Check your connection, and try again.")}function uu(e){return e.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||s("That cannot be done now.")}var du=2e4,hu=12e4,pu=1e4,Lo=new Map,xi=0,Ti=()=>Date.now()+xi;async function g(e,t,n,o){let r=JSON.stringify([e,t,n]);e.startsWith("POST")&&(o??=fu(r));try{let i=await(await Wt(e,t,AbortSignal.timeout(du),n,o)).text().catch(()=>Promise.reject(Zn()));return Lo.delete(r),i&&JSON.parse(i)}catch(a){throw Ve(a)||Lo.delete(r),a}}async function Wt(e,t,n,o,r){let[a,i]=e.split(" "),c=Ye()?.token,l=new Headers;c&&l.set("Authorization",`Bearer ${c}`),r&&l.set("Idempotency-Key",r),o&&l.set("Content-Type","application/json");let u=i.includes("/maps/")?"default":"no-store",h={method:a,headers:l,cache:u,signal:n,body:o?JSON.stringify(o):null},p=await fetch(gu(i,t),h).catch(()=>null);if(!p)throw Zn();if(u==="no-store"&&yu(p),p.ok)return p;throw p.status===401&&e!=="POST /v1/tokens"&&c===Ye()?.token&&ee(null,!1),await _i(p)}async function Rt(e,t,n=Ve){for(let o=0;;o++)try{return await e()}catch(r){if(!n(r))throw r;await ht(Math.max(Sr(o),r.retryAfterSeconds*1e3)),t.throwIfAborted()}}var Sr=e=>Math.min(pu,500*2**e)*(.5+Math.random()/2);async function ht(e){let t=new AbortController;await new Promise(n=>{setTimeout(n,e),addEventListener("online",n,{signal:t.signal}),document.addEventListener("visibilitychange",n,{signal:t.signal})}),t.abort()}var Or=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function fu(e){let t=Lo.get(e),n=t&&Date.now()-t.at<hu?t.key:Or();return Lo.set(e,{key:n,at:Date.now()}),n}function gu(e,t){let n=new Map(Object.entries(t).filter(([,r])=>r!=null)),o=e.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${o}?${new URLSearchParams([...n])}`:o}function yu(e){let t=Date.parse(e.headers.get("Date")??"")-Date.now();t&&(xi=Math.abs(t)>3e3?t:0)}var wu="trunkline-remembered=",k=()=>Ye()?.account??null,Ai=ft(async()=>{if(k()||!document.cookie.includes(wu))return;let e=await g("GET /v1/tokens/remembered",{});e.credentials&&!k()&&ee(e.credentials)}),ae=ft(async()=>{k()||ee(await g("POST /v1/guests",{},Ir()))});async function Si(e,t,{bringsGames:n}){let o=Ye(),r=o?.account.guest&&n?o:null,a={username:e,password:t,...Ir(),guest_token:r?.token},i=await g("POST /v1/tokens",{},a);r?za(r.account.id,i.account.id):o?.account.guest?await g("POST /v1/me/delete",{},{}).catch(()=>{}):o&&await g("DELETE /v1/tokens/current",{}).catch(()=>{}),ee(i),o&&o.account.id!==i.account.id&&dr(o.account.id)}async function Oi(e){if(!k())return ee(await g("POST /v1/accounts",{},{...e,...Ir()}));await g("POST /v1/me/upgrade",{},e).then(Ni,async t=>{if(t instanceof P&&t.code==="not_a_guest"&&await Ke(),k()?.username!==e.username||k()?.guest)throw t})}async function Ei(){await g("DELETE /v1/tokens/current",{}),Er()}async function Ii(){await g("DELETE /v1/tokens/remembered",{}),Er()}async function Mi(e){await g("POST /v1/me/delete",{},{password:e}),Er()}async function Ke(){let e=await g("PUT /v1/tokens/remembered",{});return Ni(e),e}function Er(){let e=k();ee(null),e&&dr(e.id)}var Ir=()=>({device:$u(),remember:!0});function Ni(e){let t=Ye();t?.account.id===e.id&&ee({...t,account:e})}function $u(){let e=o=>o.find(r=>navigator.userAgent.includes(r)),t=e(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=e(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?t?s("{browser} on {system}",{browser:t,system:n}):s("A browser on {system}",{system:n}):t??s("A browser")}var Mr=35e3,Ci=new Set,Pi=()=>Ci.size>0;async function Ro(e,t,n){let o=r=>{Ci[r?"add":"delete"](e),O()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await ht(Mr);let i=vu(n);try{let c=await e.connect(t,i.signal);o(!1),a||e.onResume();for await(let l of bu(c,i.heard))t=l.id,e.onItem(JSON.parse(l.data))}catch(c){if(c instanceof P&&!c.isPassing){e.onRefusal?.(c);break}c instanceof P?!n.aborted&&!document.hidden&&o(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await ht(Sr(r))}o(!1)}function vu(e){let t=new AbortController,{signal:n}=t,o=Date.now(),r=0,a=()=>{clearTimeout(r),t.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,Mr)};return i(),e.aborted&&a(),e.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-o>Mr}}async function*bu(e,t){let n=e.body?.pipeThrough(new TextDecoderStream).getReader();for(let o="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;t();let a=(o+r.value).split(`

`);o=a.pop()??"";for(let i of a){let c=i.split(`
`),l=p=>c.find(f=>f.startsWith(p))?.slice(p.length),[u,h]=[l("id: "),l("data: ")];u&&h&&(yield{id:u,data:h})}}}var Xn=500,Qn=class{#t=new Map;#e=0;async count({last_notification_id:t,unread_notifications:n}){if(n<2)return n;let o=Number(t),r=o-Math.min(n,Xn);if(this.#e<o){let a=String(Math.max(r,this.#e)),{items:i}=await g("GET /v1/me/notifications",{after:a,limit:Xn});for(let c of i)this.#t.set(Kt(c),Number(c.id));this.#e=o}return[...this.#t.values()].filter(a=>a>r).length}};var ku=6e4,[_u,xu]=[3e3,2e4],un={games:[],last_notification_id:"0",unread_notifications:0},Bt=un,Ri=new Qn,Bo=0,[Bi,Nr]=[0,Date.now()],dn=new Map,Di=Promise.resolve(),Yi=new EventTarget,ji=ft(Au),K={get unread(){return Bo},gamesAwaitingMe:()=>Bt.games.filter(e=>e.your_turn),refresh:()=>ji().then(O,()=>{}),whenKnown:()=>Di,async markRead(e){await g("POST /v1/me/notifications/read",{},{through:e}).catch(()=>{}),await K.refresh()},whenToldOf:(e,t,n)=>Yi.addEventListener(e,t,{signal:n}),whenAnyComes(e,t){(!dn.has(e)||dn.get(e)?.aborted)&&(Nr=Date.now()),t.aborted||dn.set(e,t)}};function Hi(e){let t=new AbortController,n=()=>{t.abort(),t=new AbortController,[Bt,Ri,Bo]=[un,new Qn,0],k()&&Ou(e,t.signal).catch(()=>{})};n(),qt(n),setInterval(()=>Tu()&&K.refresh(),1e3)}function Tu(){let e=Date.now()-Bi;if(document.hidden)return e>=ku;let t=Math.min(xu,Math.max(_u,(Date.now()-Nr)/10));return Wi().length>0&&e>=t}function Wi(){for(let[e,t]of dn)t.aborted&&dn.delete(e);return[...dn.keys()]}var Li=({games:e,last_notification_id:t})=>[t,...e.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function Au(){Bi=Date.now();let e=k()?.id,t=e?await g("GET /v1/me/overview",{}):un;if(e!==k()?.id)return;let n=t!==un&&(Bt===un||Li(t)!==Li(Bt));if(Bt=t,n){Nr=Date.now();for(let o of Wi())o()}Su()}var Su=ft(async()=>{let e=Bt,t=await Ri.count(e).catch(()=>Bo);Bt===e&&(Bo=t),O()});async function Ou(e,t){await(Di=K.refresh()),Bt===un&&await Rt(ji,t),O();let n=[],o=ft(async()=>{let a=n.splice(0);await K.refresh();for(let l of a.filter(Eu))e(l).catch(()=>{});let i=a.filter(l=>Kt(l)===location.pathname),c=i.at(-1);c&&Bt.unread_notifications<=i.length+Iu(c)&&i.length===a.length&&await K.markRead(c.id)});await Ro({connect:(a,i)=>Wt("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),a.game_id&&Yi.dispatchEvent(new Event(a.game_id)),o()},onResume:o},Bt.last_notification_id,t)}function Eu({type:e,game_id:t}){let n=Bt.games.find(({id:o})=>o===t);return e==="invited"?n?.your_status==="invited":e==="deadline_near"||e==="vacation_ended"?n?.your_turn:!t||n}var Iu=e=>Number(Bt.last_notification_id)-Number(e.id);var M=e=>m`<svg class="icon" aria-hidden="true"><use href="#icon-${e}" /></svg>`;var Mu=6e3,Nu=2,Je=[];function j(e,t){let n={message:e,page:t};Je=[...Je.filter(r=>r.message!==e||r.page!==t),n].slice(-Nu),O(),setTimeout(()=>Gi(n),Mu)}function Gi(e){Je=Je.filter(t=>t!==e),O()}function Ui(){return Je=Je.filter(({page:e})=>e!==location.pathname),ct(Je,e=>e,e=>m`<p class="toast">
        <span>${e.message}</span>
        ${e.page?m`<a href=${e.page}>${s("Open")}</a>`:d}
        <button aria-label=${s("Dismiss the message")} @click=${()=>Gi(e)}>
          ${M("x")}
        </button>
      </p>`)}var Cu=5e3,to=new Map,Cr=new AbortController,Do=()=>`turn.${k()?.id}.`;function Fi(){let e=()=>{for(let t of qn(Do()))jo(t)?.catch(()=>{})};e(),qt(()=>{Cr.abort(),Cr=new AbortController,to.clear(),e()})}function qi(e,t){return it(Do()+e,{key:Or(),turn:t,at:Date.now()}),jo(e)}var Vi=e=>at(Pr(e)),Yo=e=>it(Pr(e),null),Pr=e=>`lost-turn.${k()?.id}.${e}`;function jo(e){let t=at(Do()+e);if(t)return to.has(t.key)||to.set(t.key,Pu(e,t)),to.get(t.key)}async function Pu(e,{key:t,turn:n,at:o=0}){let[r,a]=[Do()+e,Pr(e)],i=()=>at(r)?.key===t&&it(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},n,t);try{let l=await Rt(c,Cr.signal,Ru);return i(),K.refresh(),l}catch(l){if(!(l instanceof P))throw l;if(i(),o<performance.timeOrigin||Date.now()-o>Cu){let u=Lu(l);it(a,u),j(u,`/games/${e}`)}throw l}finally{to.delete(t)}}var Lu=({status:e,message:t})=>e===409?s("A turn that you made while offline was not played. The game had moved on when it arrived."):s("A turn that you made while offline was not played. {why}",{why:t}),Ru=e=>Ve(e)&&e.status!==500;var Lr=new Map,Ho=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(t){this.read=t}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let t=await this.read(null);for(let n=1;n<this.#t&&t.next;n++)t=await this.#n(t);[this.items,this.next]=[t.items,t.next]})}async#n(t){let{items:n,next:o}=await this.read(t.next);return{items:[...t.items,...n],next:o}}#o(t){return this.#e=this.#e.then(t,t)}};async function bt(e,t){let n=JSON.stringify([e,t]),o=Lr.get(n)??new Ho(Ji(e,t));return Lr.set(n,o),await o.refresh(),o}var Ki=()=>Lr.clear();async function N(e,t,n=200){let o=new Ho(Ji(e,{...t,limit:n}));await o.refresh();for(let r=n;o.next&&o.items.length===r;r+=n)await o.extend();return o.items}var Ji=(e,t)=>n=>g(e,n?{...t,after:n}:t);var Rr=new Map;function Br(e,t){let n=Rr.get(e)??t();return Rr.set(e,n),n.catch(()=>Rr.delete(e)),n}var H=()=>Br("titles",()=>N("GET /v1/titles",{})),ie=()=>Br("notifications",()=>g("GET /v1/notification-options",{}));function zi({map_url:e,title:t,options:n}){let o={title:t,map:n.map,edition:e.slice(e.lastIndexOf("/")+1)};return Br(e,()=>g("GET /v1/titles/{title}/maps/{map}/editions/{edition}",o))}var Zi=()=>"serviceWorker"in navigator&&"PushManager"in window,Wo=()=>at(`push.${k()?.id}`);async function Xi(){let e=o=>new P({status:403,detail:o});if(await Notification.requestPermission()!=="granted")throw e(s("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await Qi().catch(o=>{throw o instanceof P?o:e(s("This browser's push service did not answer."))});n||await tc(t,{active:!0})}async function Go(){Wo()&&Notification.permission==="granted"&&await Qi()}async function Qi(){let{vapid_public_key:e}=await ie(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&Bu(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await Du(Wo(),a);return it(`push.${k()?.id}`,i.id),i}function Bu({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function Du(e,t){if(!e||e===t.id)return t;let n=(await N("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let o=!!n.last_error,r=await tc(t.id,{types:n.types,active:n.active||o});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var tc=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var eo=e=>new URL(`../${e}`,import.meta.url).href,Uo=e=>fetch(eo(e)).then(t=>t.ok?t.json():null).catch(()=>null);var J=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),I=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),ot=(e,t,n)=>Math.max(t,Math.min(n,e));function ec(e,t){let{from:n,to:o}=t,r=(e.x-n.x)*(o.x-n.x)+(e.y-n.y)*(o.y-n.y);return J(e,I(t,ot(r/(J(n,o)**2||1),.2,.8)))}function ce(e,t){let[n,o]=[void 0,1/0];for(let r of e){let a=t(r);a<o&&([n,o]=[r,a])}return n}function ke(e,t){let[n,o]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...o)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...o)+t-a}}var It=e=>e.map(({from:t,to:n})=>`M${tt(t)}L${tt(n)}`).join(""),Dr=e=>`M${e.map(tt).join("L")}`,tt=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,Gt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,le=({x:e,y:t},n,o)=>({x:e-n/2,y:t-o/2,width:n,height:o}),_e=(e,t)=>t.filter(({x:n,y:o,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<o+a&&o<e.y+e.height).length;function ze(e,t){let[n,o]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[l,u]=[(e.width+c)/2,(e.height+c)/2],[h,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+h/2-n)>l+Math.abs(h)/2||Math.abs(a.y+p/2-o)>u+Math.abs(p)/2)continue;Math.abs((n-a.x)*p-(o-a.y)*h)<=l*Math.abs(p)+u*Math.abs(h)&&r++}return r}var me=(e,t)=>e.map(({from:n,to:o})=>({from:n,to:o,width:t})),Ze=e=>({from:e,to:e}),Fo=(e,{x:t,y:n,width:o,height:r})=>t>=e.x&&n>=e.y&&t+o<=e.x+e.width&&n+r<=e.y+e.height,no=(e,t,n=0)=>({...t,x:ot(t.x,e.x+n,e.x+e.width-t.width-n),y:ot(t.y,e.y+n,e.y+e.height-t.height-n)});var Yu={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Yr=new Map;async function qo({title:e,key:t}){let n=`${e}-${t}`;if(!Yu[e]?.includes(t)||Yr.has(n))return;let o=await Uo(`scenery/${n}.json`);o&&Yr.set(n,o)}function nc({map:e,ground:t}){let n=Yr.get(`${e.title}-${e.key}`);return n?E`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:ju(t.links)}function ju(e){let t=e.map(({from:o,to:r})=>J(o,r)).sort((o,r)=>o-r),n=Math.max(.9*t[t.length>>1],60);return E`
    <path class="island-shallows" d=${It(e)} stroke-width=${n+16} />
    <path class="island" d=${It(e)} stroke-width=${n} />
  `}var jr=()=>at("theme")??"auto";function oc(e){it("theme",e),Hr()}function Hr(){document.documentElement.dataset.theme=jr()}var Vo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var sc=3,Ko=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:o,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/o,a/r,sc/2);return{x:t+o/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:o,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-o)*r+this.height/2}}toBoard(t){let{x:n,y:o,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+o}}moved(t,n,o){let{x:r,y:a}=this.toBoard(t),i=ot(o,this.whole.scale,sc);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:o,y:r,width:a,height:i}=ke(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:o+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:o}){let r=this.whole,a=Math.min(60,400*Math.max(0,o/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/o),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/o);return{x:ot(t,r.x-i,r.x+i),y:ot(n,r.y-c,r.y+c),scale:o}}};var rc={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},ac={PageDown:1,n:1,PageUp:-1,p:-1},ic=(e,t)=>ce(e,n=>J(I(n),t));function cc(e,t,n){if(e in ac)return n.at((n.indexOf(t)+ac[e])%n.length);if(!(e in rc))return;let[o,r]=[rc[e],I(t)];return ce(n,i=>{let{x:c,y:l}=I(i),u=(c-r.x)*o.x+(l-r.y)*o.y,h=Math.abs((c-r.x)*o.y-(l-r.y)*o.x);return u>1?u+2*h:1/0})??t}var Hu=8;function lc(e,t){let n=new Map,o=!1;function r({clientX:a,clientY:i}){let{left:c,top:l}=e.getBoundingClientRect();return{x:a-c,y:i-l}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),o=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(o||=J(i,c)>Hu))return;let l=[...n].find(([h])=>h!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!l)return t.move(i,c,1);let u=J(l,c)/(J(l,i)||1);t.move(I({from:i,to:l}),I({from:c,to:l}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!o&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Wu=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),Gu={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Uu=e=>.3*e+.04*e**2,mc=1e3,Fu=.3,uc=document.createElement("canvas").getContext("2d");function dc(e,t,n){let{names:o,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:l=[]}=e,{scale:u}=t.shot,h=S=>Wr(S,a,u),p=({x:S,y:nt})=>({x:S*u,y:nt*u}),[f,w,y]=[i,c,l].map(S=>S.map(({from:nt,to:L,width:te})=>({from:p(nt),to:p(L),width:te*u}))),v=o.map(S=>le(p(S.at),1.5*h(S),1.5*h(S))),{width:T,height:A}=r.bounds,V=le(p(t.whole),Math.max(T*u,t.width),Math.max(A*u,t.height)),x=t.toScreen({x:0,y:0}),C={x:-x.x,y:-x.y,width:t.width,height:t.height},lt=[],_=[{...n,x:n.x-x.x,y:n.y-x.y}],Y=S=>2*_e(S,_)+_e(S,v)+ze(S,f);for(let S of o.toSorted((nt,L)=>+L.wanted-+nt.wanted)){if(!S.wanted&&u<Fu)continue;let nt=ot(14*u,S.wanted?11:r.leastNameSize,15),L=S.wanted&&Fo(C,le(p(S.at),0,0)),te=qu(S,p(S.at),h(S),nt).map($t=>({...$t,box:no(L?C:V,$t.box,2)})),Et=ce(te,({box:$t,cost:De})=>De+mc*Y($t)+(S.wanted?12:4)*ze($t,w)+(S.wanted?12:mc)*ze($t,y));!Et||!S.wanted&&Y(Et.box)+ze(Et.box,y)||(lt.push({name:S,box:Et.box,size:nt}),_.push(Et.box))}return lt}var Wr=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function qu({text:e,wanted:t},n,o,r){uc.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[uc.measureText(e).width+2*a,r+a];return Gu[t?"wanted":"plain"].flatMap(l=>Wu.map(({right:u,below:h,cost:p})=>{let f=o+1.5+l,w=n.x+u*f+ot(1.5*u,-1,1)*i/2,y=n.y+h*f+ot(3*h,-1,1)*c/2;return{box:le({x:w,y},i,c),cost:p+Uu(l)}}))}var Vu=12;function pc(e,t,n,o){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},l=e.map(({name:v,box:T,size:A})=>{let V={...T,x:T.x+i.x,y:T.y+i.y};return{name:v,size:A,box:V,city:t.toScreen(v.at)}}),u=l.filter(({name:v})=>v.wanted),h=u.filter(({city:v})=>Fo(c,le(v,0,0))),p=u.filter(v=>!h.includes(v)),f=[o];for(let v of h)f.push(v.box=no(c,v.box,2));for(let v of p){let T=v.box=no(c,v.box,Vu),A=Math.sign(a/2-T.y)||1;for(;_e(T,f);)T.y+=A*(T.height+2);f.push(T)}let w=u.map(({box:v})=>v);return[l.filter(({name:v,box:T})=>!v.wanted&&!_e(T,w)).map(v=>E`<g class="name">${fc(v)}</g>`),h.map(v=>E`<g class="name wanted ${v.name.kind}">${Ku(v,Wr(v.name,n,t.shot.scale))}${hc(v)}</g>`),p.map(v=>E`<g class="name wanted away ${v.name.kind}">${Ju(v)}${hc(v)}</g>`)]}var fc=({name:e,box:t,size:n})=>E`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function hc(e){let{x:t,y:n,width:o,height:r}=e.box;return E`<rect x=${t} y=${n} width=${o} height=${r} rx="4" />${fc(e)}`}var gc=({box:e,city:t})=>({x:ot(t.x,e.x,e.x+e.width),y:ot(t.y,e.y,e.y+e.height)});function Ku(e,t){let n={from:e.city,to:gc(e)},o=I(n,Math.min(1,t/J(n.from,n.to)));return E`<path class="leader" d=${It([{...n,from:o}])} />`}function Ju(e){let t=gc(e),n=`translate(${tt(t)}) rotate(${Gt(t,e.city)})`;return E`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var hn=(e,t,n)=>E`
  <g class="tag ${n}" transform="translate(${tt(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function pn(e,{x:t,y:n},o){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return E`<g class="arriving" .style=${r}>${o}</g>`}var Jo=(e,t)=>E`
  <path class="verdict-mark better" d=${It(t)} />
  <path class="verdict-mark played" d=${It(e)} />
`,zo=(e,t)=>[...e.slice(-1).map(n=>({at:I(n),text:s("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:I(n),text:s("Better"),wanted:!0,kind:"better"}))],yc=e=>E`
  <g class="beacon" transform="translate(${tt(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var wc="Enter",Zo=Object.assign(document.createElement("div"),{className:"tap-cover"}),oo=0,Gr=null,fn=0;function $c(){addEventListener("input",()=>fn=0),addEventListener("click",zu,{capture:!0}),addEventListener("focusin",()=>oo&&Fr()),addEventListener("close",()=>oo&&Fr(),{capture:!0}),addEventListener("keydown",e=>{e.key!==wc&&e.key!==" "&&(fn=0),e.repeat&&e.key===wc&&Ur(e.target)&&e.preventDefault()})}function vc(e){e===Gr?bc():fn&&(fn=performance.now()+450)}var Ur=e=>e instanceof Element&&e.closest("a, button:not(.repeats)")!==null;function zu(e){let{target:t,detail:n,clientX:o,clientY:r,isTrusted:a}=e;if(t===Zo)return;let i=a&&!n&&Ur(t);if(i&&performance.now()<fn)return e.preventDefault(),e.stopPropagation();fn=i?performance.now()+450:0,Gr=n&&Ur(t)?t.closest("a, button"):null,Gr&&(Object.assign(Zo.style,{left:`${o}px`,top:`${r}px`}),bc())}function bc(){clearTimeout(oo),oo=setTimeout(()=>{oo=0,Zo.remove()},450),Fr()}var Fr=()=>(document.querySelector("dialog[open]")??document.body).append(Zo);var xe=(e,t,n)=>({title:e,view:()=>m`
    <section class="card narrow centred">
      <h1>${e}</h1>
      <p>${t}</p>
      <div class="actions">${n}<a class="button" href="/">${s("Go to the start")}</a></div>
    </section>
  `});function gt(e,t=""){let n=location.pathname.split("/")[1],o=m`<a class="button primary" href=${dt("/sign-in")}>${s("Sign in")}</a>`;if(e===0)return xe(s("No connection"),s("This page will open by itself once you are back."));let r=e===401||e===404&&n==="games";if(r&&_o())return{...xe(s("You have been signed out"),s("Sign in to go on from here."),o),tellsOfSigningOut:!0};if(e===401)return xe(s("Sign in first"),s("This page belongs to an account."),o);if(e!==404)return xe(s("That did not work"),t);let[a,i]=Zu(n);return xe(a,i,r&&(k()?.guest??!0)?o:d)}function Zu(e){let t=k()?.username;if(e==="games"){let n=t?s("It is private and {name} has no seat in it, or the link is incomplete.",{name:t}):s("It is private, or the link is incomplete. If you play in it, sign in.");return[s("You cannot see this game"),n]}if(e==="players"||location.pathname.includes("/members/")){let n=s("The account has been deleted, or was a guest's who has since signed up.");return[s("No such player"),n]}return e==="ladders"?[s("No such ladder"),s("It has been deleted, or the link is incomplete.")]:[s("Nothing here"),s("The link may be old or incomplete.")]}function kc(e){let t=b(s("Sign out"),()=>Ii().then(F)),n=k()?.guest?s("A guest who signs out cannot come back."):"";return xe(s("Account suspended"),`${e} ${n}`.trim(),t)}var Xo=new Set,Qo=()=>history.state==="extra",_c=()=>Qo()?location.href:null,qr=_c();function Xe(e){Xo.add(e),Qo()||history.pushState("extra",""),qr=location.href}var Te=e=>Xo.delete(e);function Vr(){qr=_c();for(let e of Xo)e()}function xc(){let[e,t]=[qr===location.href,!Xo.size];return Vr(),e&&t&&history.back(),e}var Xu=3e3,Qu=15e3,Ac={},Tc=new AbortController,Ae={page:null,key:"",isLoading:!1},Jr=()=>Ae;function Sc(e){return Ac=e,addEventListener("popstate",()=>xc()||ts()),addEventListener("click",od),ts()}function z(e,{replace:t=!1}={}){return new URL(e,location.href).href===location.href||history[t||Qo()?"replaceState":"pushState"](null,"",e),Vr(),Ae.isLoading=!0,O(),ts()}var F=ft(()=>ts({isReload:!0}));function Dt(e){if(e.aborted)return;let t=()=>document.hidden||F(),n=setInterval(t,Qu);document.addEventListener("visibilitychange",t,{signal:e}),e.addEventListener("abort",()=>clearInterval(n))}async function ts({isReload:e=!1}={}){e&&=Kr()===Ae.key,e||Ki(),Tc.abort();let{signal:t}=Tc=new AbortController,n=await td(t,e).catch(a=>{let i=nd(a,t);return e&&Ve(a)&&Kr()===Ae.key?Ae.page:i});if(t.aborted)return;let o=Kr(),r=!!Ae.page&&o!==Ae.key;Object.assign(Ae,{page:n,key:o,isLoading:!1}),Mo(),r&&(scrollTo(0,0),_r("main"))}var Kr=()=>`${location.pathname} ${k()?.id}`;async function td(e,t){await Ai();for(let[n,o]of Object.entries(Ac)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,l])=>[c,ed(l)]));return o({params:i,query:new URLSearchParams(location.search),signal:e,isReload:t})}return gt(404)}var ed=e=>new URLSearchParams(`part=${e}`).get("part")??"";function nd(e,t){return e instanceof P?e.isSuspension?kc(e.message):(e.isPassing&&ht(Xu).then(()=>t.aborted||F()),gt(e.status,e.message)):(t.aborted||reportError(e),gt(500,s("This page could not be shown. Try loading it again.")))}function od(e){let t=e.target instanceof Element?e.target.closest("a[href]"):null,n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;!(t instanceof HTMLAnchorElement)||n||t.origin!==location.origin||t.target||t.download||(e.preventDefault(),z(t.href))}var b=(e,t,n={})=>m`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??d}
    title=${e?d:n.label}
    aria-pressed=${n.pressed??d}
    aria-disabled=${n.disabled?"true":d}
    @click=${o=>n.disabled||zr(o,t)}
  >
    ${n.icon?M(n.icon):d}${e}
  </button>
`,gn=(e,t)=>m`<span class="picture" aria-hidden="true">${e}</span><span class="unseen">${t}</span>`,yt=(e,t,n,o={})=>b("",n,{kind:"quiet square",icon:e,label:t,...o}),rt=(e,t,n)=>b(e,W(t),n),W=e=>async(...t)=>{try{await e(...t)}catch(n){throw n instanceof P&&[404,409].includes(n.status)&&await F(),n}await F()},xt=e=>e.next?b(s("Show more"),()=>e.extend(),{kind:"quiet"}):d;async function zr(e,t,n=({message:o})=>j(o)){let o=e.currentTarget;if(o.hasAttribute("aria-busy"))return;o.setAttribute("aria-busy","true");let r=e instanceof SubmitEvent?e.submitter:o;try{let a=t();O(),await a}catch(a){if(a instanceof P)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{o.removeAttribute("aria-busy"),r&&vc(r),O()}}var Zr=40,yn=1.6,Oc=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Ec(e,{links:t,reach:n}){for(let o of[0,.25,.5,.75,1]){e.footroom=o*Zr;let{whole:r}=e,a=t.map(({from:c,to:l})=>({from:e.toScreen(c,r),to:e.toScreen(l,r),width:2*n*r.scale})),i=Oc.find(c=>!ze(Xr(c,e,1),a));if(i)return i}return Oc[0]}function Xr({isRight:e,isLow:t},n,o=n.isZoomed?3:1){let[r,a]=[o*Zr,Zr];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var Ic=({isRight:e,isLow:t},n,o)=>m`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${yt("plus",s("Zoom in"),()=>o(yn),{repeats:!0})}
    ${n?[yt("minus",s("Zoom out"),()=>o(1/yn),{repeats:!0}),yt("maximize",s("Show the whole board"),()=>o(0))]:d}
  </div>
`;var Qr=24,sd=16,rd=220,Mc=["Enter"," "],Nc={"+":yn,"=":yn,"-":1/yn,0:0},wn=e=>m`<game-board class="board" .scene=${e}></game-board>`,ue=e=>document.querySelector("game-board")?.lookAt(e),ta=class extends HTMLElement{#t=new Ko;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#i="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),lc(this,{move:(t,n,o)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*o),this.#c()},tap:(t,n)=>this.#h(t,n)})}#l=()=>{this.#o.key="",this.#c()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:n,keepClear:o,betterClear:r,openings:a}=t;this.#i=JSON.stringify([n,o,r,a]),this.#c()}lookAt(t){let n=this.#t,o=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Qr;!n.isZoomed||t.every(r=>o(n.toScreen(r)))||this.#y(n.framing(t,n.shot.scale))}#d(){let[{focus:t=[],ground:n},o]=[this.#e,this.#t],r=t.length?o.framing(t,.75*n.fingerScale):o.whole;o.shot=r.scale>1.25*o.whole.scale?r:o.whole,this.#a=o.width===1}#c(){let[t,n]=[this.#e,this.#t],o=this.#r??=Ec(n,t.ground);this.#a&&this.#d();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Xr(o,n)],c=[a.x,a.y].map(w=>Math.round(w/sd)),l=[r,c,n.width,n.height,this.#i].join();l!==this.#o.key&&(this.#o={key:l,placed:dc(t,n,i)});let u=this.#m(),h=`translate(${tt(a)}) scale(${r})`,p=u?s("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=m`
      ${Ic(o,n.isZoomed,w=>this.#w(w))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":d}
        aria-activedescendant=${u?`target-${u.id}`:d}
        @keydown=${w=>this.#f(w)}
      >
        <g transform=${h} aria-hidden="true">
          ${se([t.ground],()=>nc(t))} ${se([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${pc(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${h} role="none">
          ${se([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?yc(t.beacon):null}</g>
          ${u?E`<path class="cursor" aria-hidden="true" d=${It([u])} />`:null}
        </g>
      </svg>
    `;Fe(f,this)}#p(){return ct(this.#e.targets,({id:t})=>t,t=>E`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${I(t).x} cy=${I(t).y} r="9"
        @click=${({detail:n})=>n||this.#g(t)}
      />`)}#m(){let{targets:t,names:n}=this.#e,o=n.find(({wanted:r})=>r)?.at??this.#t.shot;return ic(t,this.#n??o)}#h(t,n){let[o,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:l}]=[o.toBoard(t),o.shot],u=Math.max(Qr/l,16),h=ce(r,p=>{let f=ec(c,p);return f<u?f:1/0});this.#g(h,h?void 0:this.#$(t)),n&&h&&!i&&l<.75*a.fingerScale&&this.#y(o.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Mc.includes(t.key))return;let n=this.#m(),o=n&&cc(t.key,n,this.#e.targets);if(o)this.#n=I(o),this.#c(),this.lookAt([this.#n]);else if(n&&Mc.includes(t.key))this.#g(n);else if(t.key in Nc)this.#w(Nc[t.key]);else return;t.preventDefault()}#$(t){let n=this.#t.toScreen({x:0,y:0}),o=le({x:t.x-n.x,y:t.y-n.y},1,1),r=({name:a,box:i})=>_e(o,[i])||J(t,this.#t.toScreen(a.at))<Qr;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,n){t&&(this.#n=I(t)),this.#e.choose?.(t?.id??null,n),O()}#w(t){let n=this.#t,o={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):o;this.#y(n.moved(r,o,n.shot.scale*t))}#y(t){let[n,o]=[this.#t.shot,performance.now()],r=()=>{let a=Vo()?1:(performance.now()-o)/rd,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...I({from:n,to:t},i),scale:c},this.#c(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",ta);var de=e=>e.name.split(": ").at(-1)??e.name;function he(e,t){let n=e.find(o=>o.key===t);return n?de(n):t}var so=(e,{options:t})=>e.maps.find(({key:n})=>n===t.map)?.name??t.map;function ea(e,t,n){if(t.key==="map")return so(e,{options:{map:String(n)}});if(typeof n=="boolean")return n?s("Yes"):s("No");let o=t.choice_labels;return n===null?s("No limit"):o?.[String(n)]??String(n)}var es=(e,t)=>e.options.map(n=>[n.label,ea(e,n,t[n.key])]),pe=(e,t)=>m`<li><b>${e}</b> ${t}</li>`;var zt=(e,t)=>m`<img class=${t} alt="" src=${eo(`covers/${e}.svg`)} />`;var na=(e,t)=>m`<div class="shelf">
    ${e.map(n=>ad(n,!t.some(o=>o.title===n.key)))}
  </div>`;function ad(e,t){let{key:n,name:o,description:r}=e,a=m`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${s("Learn to play")}</a
  >`,i=b(s("Play a bot"),()=>ro(e),{kind:t?"":"primary",label:s("Play a bot at {title}",{title:de(e)})});return m`
    <section class="card title-card" aria-label=${o}>
      ${zt(n,"banner")}
      <h2>${o}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${n}">${s("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${s("Rules")}</a>
      </div>
    </section>
  `}async function ro({key:e},t="normal"){await ae();let o=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await z(`/games/${o.id}`)}var $n=(e,t,n,o,r)=>m`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${n} <small>${o}</small></h1>
    ${r}
  </header>
`;var Mt=60,Nt=60*Mt,D=24*Nt,id=re==="en"?"en-GB":re,Cc=navigator.languages.find(e=>e.startsWith(re))??re,cd=new Intl.ListFormat(id),Z=e=>cd.format(e),ao=e=>e.toLocaleString(re,{style:"percent"});function ns(e){return e>.99?s("over {percent}",{percent:ao(.99)}):e<.01?s("under {percent}",{percent:ao(.01)}):ao(e)}function Se(e){let t={one:ut("ordinal, one","{place}st",{place:e}),two:ut("ordinal, two","{place}nd",{place:e}),few:ut("ordinal, few","{place}rd",{place:e})},n=new Intl.PluralRules(re,{type:"ordinal"}).select(e);return t[n]??ut("ordinal, other","{place}th",{place:e})}var fe=[{seconds:D,name:s("days"),counted:e=>$("{count} day","{count} days",e)},{seconds:Nt,name:s("hours"),counted:e=>$("{count} hour","{count} hours",e)},{seconds:Mt,name:s("minutes"),counted:e=>$("{count} minute","{count} minutes",e)},{seconds:1,name:s("seconds"),counted:e=>$("{count} second","{count} seconds",e)}];function ge(e){let t=o=>e===o||e>=(o>Mt?2:1)*o,n=fe.find(o=>t(o.seconds))??fe[3];return n.counted(Math.max(0,Math.floor(e/n.seconds)))}var Oe=e=>(Date.parse(e)-Ti())/1e3;function io(e){let t=Math.max(0,Oe(e)),[n,o,r,a]=[t/D,t%D/Nt,t%Nt/Mt,t%Mt].map(Math.floor);return n?s("{days}d {hours}h left",{days:n,hours:o}):o?s("{hours}h {minutes}m left",{hours:o,minutes:r}):r?s("{minutes}m {seconds}s left",{minutes:r,seconds:a}):s("{seconds}s left",{seconds:a})}function Tt(e){let t=-Oe(e);return t<Mt?s("just now"):s("{time} ago",{time:ge(t)})}var q=e=>new Date(e).toLocaleDateString(Cc,{dateStyle:"medium"}),vn=e=>new Date(e).toLocaleString(Cc,{dateStyle:"medium",timeStyle:"short"});function Zt({bank_seconds:e,increment_seconds:t}){let[n,o]=[e,t].map(ge);return t?s("{bank}, plus {increment} a turn",{bank:n,increment:o}):s("{bank} for the whole game",{bank:n})}var oa="guest-",Ee=e=>"ABCDEF"[e],Ct=e=>m`<span class="badge seat-${e}">${Ee(e)}</span>`;function B(e,t,{hasBadge:n=!1}={}){let{username:o,bot_level:r}=e.seats[t];if(t===e.you)return s("You");if(o)return o;if(!r)return s("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=bn(r);return a.length>1&&!n?s("{bot} {letter}",{bot:i,letter:Ee(t)}):i}var bn=e=>({easy:s("Easy bot"),normal:s("Normal bot"),expert:s("Expert bot")})[e]??s("Bot"),Yt=({status:e})=>({resigned:s("resigned"),forfeited:s("forfeited")})[e],co=e=>e.startsWith(oa)?m`<small>${oa}</small>${e.slice(oa.length)}`:e,Xt=(e,t)=>Z(t.map(n=>B(e,n))),Pt=(e,t)=>m`<span class="seat-label"
    >${Ct(t)}<bdi>${co(B(e,t,{hasBadge:!0}))}</bdi></span
  >`,Ie=({status:e,seats:t})=>e==="open"&&t.some(n=>n.status==="invited"&&n.account_id===k()?.id),kn=({away_until:e})=>e&&Oe(e)>0?e:null;function os({seats:e}){let t=e.flatMap(({username:o,account_id:r})=>o&&r!==k()?.id?o:[]),n=e.flatMap(({username:o,bot_level:r})=>!o&&r?r:[]);return Z([...t,...n.length>1?[$("{count} bot","{count} bots",n.length)]:n.map(bn)])}var _n=(e,t,n,o)=>m`
  <ul class="players of-${e.seats.length}" aria-label=${s("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return m`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${Ct(r.seat)}
          <span class="who">
            <bdi>${co(B(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?m`<span class="unseen">${s("to play")}</span>`:d}
            ${ld(r)}
          </span>
          <span class="figures">${o.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function ld(e){return Yt(e)?m`${M("flag")}<span class="unseen">${Yt(e)}</span>`:kn(e)?m`${M("tree-palm")}<span class="unseen">${s("on vacation")}</span>`:d}var md={last_train:s("A player placed their last train."),max_rounds:s("That was the last round."),out_of_points:s("A player ran out of points."),sixth_ticket:s("A player completed six tickets."),stalemate:s("No more routes were being claimed.")},ud={agreed:s("The players agreed to cancel it."),annulled:s("An admin annulled it."),called_off:s("It was called off."),declined:s("An invitation was declined."),expired:s("Its seats were not taken in time."),ladder_deleted:s("Its ladder was removed."),unplayed:s("It was ended before anyone still in it had moved.")};function xn(e){let{result:t,you:n}=e;if(e.annulled)return s("Annulled");if(!t)return s("Cancelled");let o=t.ranks.flatMap((r,a)=>r===1?a:[]);return o.length===t.ranks.length?s("A draw"):n!==null&&o.includes(n)?o.length>1?s("A shared win"):s("You won"):$("{names} won","{names} won",o.length,{names:Xt(e,o)})}function Pc(e,t){return t==="players_left"?dd(e):t!=="adjudicated"?md[t]:e.ladder_id?s("The season's close or an admin ended the game early, so the scores stood as they were."):s("An admin ended the game early, so the scores stood as they were.")}function Lc({annulled:e,annulled_reason:t,cancel_reason:n,ladder_id:o,seats:r}){if(t!==null)return s("Its result was struck out: {reason}",{reason:t});let a=ud[n??""]??"";return o&&r.some(Yt)&&!e&&n!=="ladder_deleted"?`${a} ${s("Whoever had left it still takes a loss.")}`:a}function dd(e){return e.seats.filter(Yt).map(({seat:n,status:o})=>{let r=B(e,n);return o==="resigned"?n===e.you?s("You resigned."):s("{name} resigned.",{name:r}):n===e.you?s("You forfeited on time."):s("{name} forfeited on time.",{name:r})}).join(" ")}function ss(e,t,n,o){let r=[],a;for(let i of t){let{seq:c,seat:l,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let h=pd(i,e),p=h?Rc(B(e,l??0),h):fd(i,e)??n.milestone(o,i,e);p?r.push({seq:c,seat:h?l:null,text:p,events:[i]}):a?.seat===l&&a.events[0].version===u?a.events.push(i):l!==null&&r.push(a={seq:c,seat:l,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(o,i.events);c.length&&(i.text=Rc(hd(e,i.events[0]),Z(c)))}return r.filter(({text:i})=>i)}var sa=e=>e.by==="player"&&!e.planned,Rc=(e,t)=>ut("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function hd(e,{seat:t,by:n,planned:o}){let r=B(e,t??0);if(o)return s("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?s("A bot, playing for you,"):s("A bot, playing for {name},",{name:r}):r}function pd(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return s("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return s("resigned");case"forfeited":return s("forfeited on time");case"cancel_offered":return s("offered to cancel the game");case"cancel_withdrawn":return s("withdrew the offer to cancel");case"cancel_declined":return s("declined to cancel the game");case"take_back_asked":return s("asked to take a turn back");case"take_back_agreed":return s("agreed to the take-back");case"take_back_withdrawn":return s("withdrew the take-back");case"take_back_declined":return s("declined the take-back");case"turns_taken_back":return s("took a turn back");default:return}}function fd(e,t){switch(e.type){case"game_started":return s("The game began.");case"game_restored":return s("The server was restored from a backup.");case"cancel_lapsed":return s("The offer to cancel lapsed.");case"take_back_lapsed":return s("The take-back lapsed.");case"game_annulled":return s("The result was annulled.");case"game_finished":return s("The game is over. {outcome}.",{outcome:xn(t)});case"game_cancelled":return s("The game was cancelled.");default:return}}var gd=900,yd=38,wd=3e3,Tn=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,o){this.shown=t,this.client=n,this.map=o}get story(){let{game:t,events:n}=this.shown,o=`${n.length} ${t.last_event_seq}`;if(o!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:o,story:ss(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,o=this.story.filter(({isUndone:c})=>!c);if(!t)return o.slice(Math.max(0,o.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&sa(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&sa(c)),i=Math.max(a?.seq??0,o.findLast(r)?.seq??0);return o.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:o})=>o.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let o=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=o.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return m`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${s("The latest move:")}</span>
        ${r?mt(r.seq,m`<span class="line ${r.text.length>yd?"long":""}">
                  ${r.seat===null?d:Ct(r.seat)}<span>${r.text}</span>
                </span>`):d}
        ${t&&o.length>1?m`<small>${$("+{count} more","+{count} more",o.length-1)}</small>`:d}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>m`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),o=Vo()?0:Math.min(gd,wd/t.length),r=performance.now(),a=Math.max(r-o,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=o,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(O,a-r+1)}};var rs={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},$d="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",vd="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",bd="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Bc={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},as={red:s("red route"),yellow:s("yellow route"),green:s("green route"),blue:s("blue route"),black:s("black route"),white:s("white route"),grey:s("grey route")},At=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Dc=e=>Object.keys(Bc).filter(t=>e[t]),Ut=e=>Z(Dc(e).map(t=>Bc[t](e[t]))),is=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),ra=(e,t={})=>ct(Dc(e),n=>`${n} ${e[n]}`,n=>m`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?vd:$d} />
          <path class="wheels" d=${bd} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${rs[n]} />
        </svg>
        ${t[n]?m`<small>+${t[n]}</small>`:d}
      </span>
    `);function cs(e,t){let n=Ut(e);return m`
    <div
      class="hand"
      role="img"
      aria-label=${n?s("Cards: {cards}",{cards:n}):s("No cards")}
    >
      ${n?ra(e,t):m`<small>${s("No cards")}</small>`}
    </div>
  `}var ls=(e,t)=>m`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>m`<svg viewBox="-7 -6 14 12"><path d=${rs[e]??""} /></svg>`)}
  </span>
`;var kd=330,_d=.66;function ms(e,t,n){let o=new WeakMap;return r=>{let{box:a,layouts:i}=o.get(r)??{box:ke(t(r),0),layouts:new Map};o.set(r,{box:a,layouts:i});let[c,l]=innerHeight>innerWidth?[(innerHeight-kd)/innerWidth,e.upright]:[innerHeight/(_d*innerWidth),e.wide],u=Math.round(10*ot(c*a.width/a.height||1,1,l))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var An=13,ye=14,Yc=ye/2+.75,xd=150,Td=52,aa=class{constructor(t,n){let o=xd/Ad(t),r={x:o,y:o*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=lo(this.cities),this.ticketById=lo(t.tickets);let a=t.routes.filter(({id:c,twin:l})=>!l||c<l),i=lo(t.routes);this.tracks=a.flatMap(c=>{let l=c.between.map(y=>this.cityById[y]),u={from:l[0].at,to:l[1].at},[h,p]=l.map(y=>this.#t(c,y,a)),f=Math.max(0,1-h-p-Td*c.length/J(u.from,u.to)),w={from:I(u,h+f/2),to:I(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,v)=>{let{from:T,to:A}=Sd(w,c.twin?2*v-1:0);return{...y,name:this.nameOf(y),from:T,to:A,course:[u.from,T,A,u.to]}})}),this.trackById=lo(this.tracks),this.ground={bounds:ke(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,o]=t.map(r=>this.cityById[r].name);return s("{one} – {other}",{one:n,other:o})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,o){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=o.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=Gt(n.at,r(i))-Gt(n.at,r(t)),l=Math.acos(Math.cos(c*Math.PI/180));return Yc*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(l,.1)/2)});return Math.min(.3,Math.max(1.3*An,...a)/J(n.at,r(t)))}},Ft=ms({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new aa(e,t)),lo=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Ad({cities:e,routes:t}){let n=lo(e),o=t.map(({between:r})=>J(n[r[0]],n[r[1]]));return o.sort((r,a)=>r-a)[o.length>>1]}function Sd({from:e,to:t},n){let o=n*Yc/J(e,t),[r,a]=[o*(e.y-t.y),o*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var ia=s("Press Claim."),jc={map:"usa",welcome:s("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[s("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),s("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[s("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[s("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),ia],[s("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),s("Your trains to New York count for this ticket too. Press Claim.")],[s("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[s("Use your white card to reach Montreal."),ia],[s("And your red card reaches New Orleans."),ia],[s("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[s("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[s("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[s("A grey route takes any colour, as long as the cards match. Claim it to win!"),s("Pay with your two green cards. Press Claim.")]],farewell:s("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Od=60;function jt(e,t,n=""){let{game:o,guidance:r}=e,a=e.isMyTurn?e.mySeat:o.seats[o.waiting_on[0]],i=e.hintAwaitedAt===o.version&&!e.isSending;return m`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?s("Sending your turn…"):t}</strong>
        <span>${r??(i?s("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?Id(a.deadline,Ed(o,a)):d}
    </div>
  `}var Ed=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,Id=(e,t)=>m`
  <span class="deadline ${t||Oe(e)<Od?"urgent":""}">
    ${M("clock")}${t?s("{time}, or you forfeit",{time:io(e)}):io(e)}
  </span>
`;function Sn(e){let{game:t}=e;if(t.status!=="running")return d;if(!t.waiting_on.length)return jt(e,s("Scoring…"));let o=t.waiting_on.length===1&&t.waiting_on[0]===t.you?s("A bot is playing your turn"):s("Waiting for {names}",{names:Xt(t,t.waiting_on.filter(r=>r!==t.you))});return jt(e,o,Md(e))}function Md({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:o}}){let r=kn(e.seats[e.waiting_on[0]]);return r?s("On vacation until {date}.",{date:q(r)}):t?n?o?$("Your plan has {count} step left.","Your plan has {count} steps left.",o):"":s("You have left this game, and a bot has your seat."):s("You are watching.")}var Me=(e,t,n,o="primary")=>mt(t,b(t,()=>e.sendTurn(n),{kind:o,disabled:e.isBusy||!n.length})),kt=(e,t,n,o)=>mt(t,b(m`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...o})),ca=e=>K.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function mo({game:e,guidance:t}){let[n]=ca(e);return!n||t!==null?d:m`<a class="button primary" href="/games/${n.id}">
    ${s("Next game")} ${M("arrow-right")}
  </a>`}var Hc=e=>fe.find(t=>e%t.seconds===0)??fe[3];function la(e,t,n){let o=fe.find(r=>r.seconds<=Math.min(t,e||t))??fe[3];return o.counted(n(100*e/o.seconds)/100)}var Wc=s("Fill this in."),Nd={bot_account:s("That account is a program, and this ladder's settings keep programs out."),control_character:s("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:s("That player is a guest, and must sign up first."),guest_name:s("Names that begin like a guest's are kept for guests. Choose another."),house_bot:s("That is a house bot, which takes no invitations."),member_busy:s("That member has as many games running as anyone can."),member_paused:s("That member is paused."),missing:Wc,mixed_directions:s("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:s("That player already has a seat in this game."),no_such_account:s("Nobody has that username. Check its spelling."),no_such_member:s("No member of this ladder has that username."),not_a_name:s("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:s("Enter a number."),not_a_url:s("Enter a whole address, such as https://example.org/hook."),not_an_email:s("Enter an email address, such as ada@example.org."),not_public:s("That address is on a private network. Use a public one, or ask the host."),not_whole:s("Enter a whole number."),only_bots:s("At least one of the players must be a person."),password_needed:s("Your password is needed. Load the page again to enter it."),takes_no_invitations:s("That player does not take invitations from you."),username_taken:s("That name is taken, or looks too like one that is. Choose another."),wrong_password:s("That is not your password.")},Cd=0;function Gc(e){let n=[...e.querySelectorAll("input")].map(o=>[o.name,Pd(o)]);return Object.fromEntries(n.filter(([,o])=>o))}function Pd(e){let{validity:t,type:n,value:o,dataset:r}=e;if(t.badInput&&n==="number")return{code:"not_a_number"};let a=e.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(t.valueMissing)return{code:"missing"};if(t.tooShort)return{code:"wrong_length",minimum:e.minLength};if(t.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!o)return null;let[i,c]=[r.least??e.min,r.most??e.max].map(u=>u?Number(u):null),l=Number(o)*(Uc(e)??1);return l<(i??-1/0)||l>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:t.stepMismatch?{code:"not_whole"}:null}function Uc(e){let t=e?.closest(".duration")?.querySelector("select");return t?Number(t.value):null}function Ld({code:e,minimum:t,maximum:n},o){return e==="out_of_range"?Rd(t,n,Uc(o)):e==="wrong_length"?Bd(t??0,n,o):e==="wrong_table_size"?$("This map seats at most {count} player.","This map seats at most {count} players.",n??0):Nd[e]??s("This cannot be accepted. Check it, or load the page again.")}function Rd(e,t,n){let o=n?la(e??0,n,Math.ceil):e??0,r=n?la(t??0,n,Math.floor):t??0;return t==null?s("Enter at least {least}.",{least:o}):e==null?s("Enter at most {most}.",{most:r}):s("Enter from {least} to {most}.",{least:o,most:r})}function Bd(e,t,n){if(n?.type==="checkbox")return s("Tick at least one.");let o=n?.type==="password"?n.value:n?.value.trim()??"";return t&&o&&[...o].length>=e?$("Use at most {count} character.","Use at most {count} characters.",t):e>1?$("Use at least {count} character.","Use at least {count} characters.",e):Wc}function us(e,t,n=""){e.querySelectorAll("[aria-invalid]").forEach(ma);let[o,r]=[document.createElement("span"),n?[n]:[]];o.className="unseen";for(let[i,c]of Object.entries(t)){let l=e.querySelector(`[name="${CSS.escape(i)}"]`),u=Ld(c,l),h=l&&Fc(l);if(!l||!h){r.push(u);continue}let p=h.querySelector("legend, .label")?.textContent??"";o.append(s("{label}: {why}",{label:p,why:u})," "),Dd(l,h,u)}let a=e.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),o.hasChildNodes()&&a.append(o),a.classList.toggle("unseen",!r.length),e.querySelector("[aria-invalid]")?.focus()}function Dd(e,t,n){let o=t.querySelector(".fault");o.id||=`fault-${++Cd}`,o.textContent=n,e.setAttribute("aria-invalid","true"),e.setAttribute("aria-describedby",o.id),e.closest("details")?.setAttribute("open","")}function ma(e){let t=Fc(e);t?.querySelector(".fault")?.replaceChildren();for(let n of t?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Fc=e=>e.closest(".field");var qc=8,ua=class{constructor(t){this.data=new FormData(t);let n=o=>JSON.stringify([...o]);this.clear=()=>{n(new FormData(t))===n(this.data)&&t.reset()}}exact=t=>String(this.data.get(t)??"");text=t=>this.exact(t).trim();number=t=>Number(this.text(t));seconds=t=>this.text(t)?Math.round(this.number(t)*this.number(`${t}:unit`)):null;isOn=t=>this.data.has(t);all=t=>this.data.getAll(t).map(String)};function R(e,t,n,o={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=o;function l(h){h.preventDefault();let p=h.currentTarget,f=c?{}:Gc(p);us(p,f),!Object.keys(f).length&&zr(h,()=>n(new ua(p)),w=>Yd(p,w))}return m`
    <form class="form ${r}" novalidate @submit=${l} @input=${({target:h})=>ma(h)}>
      ${e}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${t}</button>${i}</div>
    </form>
  `}function Yd(e,{code:t,faults:n,message:o}){if(!e.isConnected)return j(o);if(t==="username_taken")return us(e,{username:{code:t}});us(e,n,Object.keys(n).length?"":o)}var da=e=>m`<small class="fault"></small>${e?m`<small>${e}</small>`:d}`,ha=(e,t,n)=>m`
  <div class="field">
    <label><span class="label">${e}</span>${t}</label>
    ${da(n)}
  </div>
`;function X(e,t,n={}){let o=m`<input
    name=${t}
    type=${n.type??"text"}
    value=${n.value??d}
    .value=${String(n.value??"")}
    ?required=${!n.optional}
    autocomplete=${n.autocomplete??"off"}
    autocapitalize=${t.includes("username")?"none":d}
    min=${n.min??d}
    max=${n.max??d}
    minlength=${n.minLength??d}
  />`;return ha(e,o,n.hint)}function On(e,t,{value:n,units:o,min:r,max:a,hint:i,optional:c}){let l=n?Hc(n).seconds:o[0],u=fe.filter(({seconds:p})=>p===l||o.includes(p)),h=m`
    <label>
      <span class="label">${e}</span>
      <input
        name=${t}
        type="number"
        step="any"
        inputmode="decimal"
        value=${n==null?d:n/l}
        ?required=${!c}
        data-least=${r}
        data-most=${a}
      />
    </label>
    <select name="${t}:unit" aria-label=${s("{label}: unit",{label:e})}>
      ${u.map(({seconds:p,name:f})=>Kc(p,f,p===l))}
    </select>
  `;return m`<div class="field duration">${mt(n,h)}${da(i)}</div>`}var Vc=(e,t,n)=>ha(e,m`<textarea name=${t} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function wt(e,t,n,{value:o,hint:r,onChange:a}={}){let c=m`<select name=${t} @change=${({target:l})=>a?.(l.value)}>
    ${n.map(([l,u])=>Kc(l,u,l===o))}
  </select>`;return ha(e,c,r)}var Kc=(e,t,n)=>m`<option value=${e} .selected=${n}>${t}</option>`,pt=(e,t,{on:n=!1,value:o="on",hint:r}={})=>m`
  <label class="tick">
    <input type="checkbox" name=${t} value=${o} ?checked=${n} .checked=${n} />
    <span><span class="label">${e}</span>${r?m`<small>${r}</small>`:d}</span>
  </label>
`,Jc=(e,t)=>m`
  <fieldset class="field" data-required>
    <legend>${e}</legend>
    ${t}${da()}
  </fieldset>
`,Ne=(e,t=s("Password"),n="password")=>X(t,n,{type:"password",autocomplete:`${e}-password`,...e==="new"&&{minLength:qc,hint:$("At least {count} character.","At least {count} characters.",qc)}});function En(e,t){let n=({target:r})=>r.select(),o=async()=>{try{await navigator.clipboard.writeText(t),j(s("Copied."))}catch{j(s("This browser does not allow copying here. Select the text, and copy it yourself."))}};return m`
    <div class="copyable">
      <input readonly aria-label=${e} .value=${t} @focus=${n} />
      ${b(s("Copy"),o,{icon:"copy"})}
    </div>
  `}async function In(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(await(await e).blob()),n.download=t,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}qt(()=>document.querySelectorAll("dialog").forEach(e=>e.close()));function G({title:e,text:t,yes:n,fields:o,kind:r="danger"},a){let i=zc(e,c=>{let l=async h=>{await a(h),c()},u={button:r,beside:b(s("Go back"),c)};return R([m`<p>${t}</p>`,o],n,l,u)});o||[...i.querySelectorAll("button")].at(-1)?.focus()}var ds=(e,t)=>zc(e,n=>m`
      <p>${s("Copy it now. It is not shown again.")}</p>
      ${En(e,t)}
      <div class="actions">${b(s("Done"),n,{kind:"primary"})}</div>
    `);function zc(e,t){let n=document.body.appendChild(document.createElement("dialog")),o=()=>n.close();return n.setAttribute("aria-label",e),n.addEventListener("close",()=>{Te(o),n.remove(),document.activeElement===document.body&&kr()}),Fe(m`<div class="stack">
      <h2>${e}</h2>
      ${t(o)}
    </div>`,n),n.showModal(),Xe(o),n}var Mn=async(e,t)=>e.accept(await t),Zc=e=>e.isPlaying?[Hd(e),jd(e)]:d,hs=(e,t,n)=>m`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,Qe=(e,t,n)=>b(t,n,{kind:"small",disabled:e.isBusy});function jd(e){let{game:t,where:n}=e;if(!t.take_back)return d;let{seat:o,agreed:r}=t.take_back,a=()=>Mn(e,g("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version,seat:o},c=()=>Mn(e,g("POST /v1/games/{game_id}/take-back",n,i)),l=B(t,o);return o===t.you?hs(s("Take-back"),s("You have asked to take your turn back."),Qe(e,s("Withdraw"),a)):r.includes(t.you??-1)?hs(s("Take-back"),s("You have agreed that {name} may take a turn back.",{name:l}),Qe(e,s("Decline"),a)):hs(s("Take-back"),s("{name} asks to take a turn back.",{name:l}),[Qe(e,s("Agree"),c),Qe(e,s("Decline"),a)])}function Ce(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return d;let o=()=>Mn(e,g("POST /v1/games/{game_id}/take-back",n,{version:t.version,seat:e.mySeat?.seat}));return kt("rotate-ccw",s("Take back"),o,{disabled:e.isBusy})}function Hd(e){let{game:t,where:n}=e,o=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!o.length)return d;let r=()=>Mn(e,g("DELETE /v1/games/{game_id}/cancel",n)),a=()=>Mn(e,g("POST /v1/games/{game_id}/cancel/decline",n));return hs(s("Offer to cancel"),e.mySeat?.wants_to_cancel?s("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",o.length,{names:Xt(t,o)}),e.mySeat?.wants_to_cancel?Qe(e,s("Withdraw"),r):[Qe(e,s("Agree"),()=>Qc(e,!0)),Qe(e,s("Decline"),a)])}function Xc(e,t){let{ladder_id:n,seats:o}=e.game;return n&&o.some(({bot_level:a,status:i})=>a&&i==="playing")||o.some(a=>a.wants_to_cancel)?d:b(e.hasCompany?s("Offer to cancel"):s("Cancel this game"),()=>Qc(e,!1,t))}function Qc(e,t,n=()=>{}){let o=e.game.ladder_id?s("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):s("Once every player agrees, the game ends with no result. Bots agree at once.");G({title:s("Cancel this game?"),text:o,yes:s("Cancel the game")},async()=>{await Mn(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var Nn=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>Te(this.#o)),this.isOpen&&Xe(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:o}=this.shown;if(!n||o!==null||this.dealNow()===null)return d;let r=this.#t?s("Resume plan"):t.status==="active"?s("Change plan"):s("Plan");return kt("route",r,this.#e)}controls(t,n,o,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!o.length&&this.shown.plan.status!=="none",c=r&&o.length>0&&this.shown.isMyTurn&&!a,l=async()=>{await this.shown.setPlan(o),this.#s()};return[jt(this.shown,t,c?s("Saving it plays this turn at once, and the rest as your turns come."):n),[kt("arrow-left",s("Back"),this.#o),kt("undo-2",s("Undo"),()=>this.steps=o.slice(0,-1),{disabled:!o.length,repeats:!0}),kt("x",s("Discard"),this.#s),b(i?s("Delete plan"):s("Save plan"),l,{kind:"primary push",disabled:!r||!o.length&&!i})]]}stoppedNote(t){let{plan:n,isMyTurn:o}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!o||this.isOpen)return d;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||Ar(n);return m`<div class="note compact">
      <span>${s("Your plan has stopped. {why}",{why:a})}</span>
      ${b(s("Mend it"),this.#e,{kind:"small"})}
      ${b(s("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,Xe(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),Te(this.#o),O()}};var Wd=3,Gd={west:ut("west, in one letter","W"),east:ut("east, in one letter","E")};function tl(e,t){let n=Math.max(1,J(e.from,e.to)/e.length-Wd);return Array.from({length:e.length},(o,r)=>{let a=I(e,(r+.5)/e.length);return E`<g transform="translate(${tt(a)})">${t(n,Gt(e.from,e.to))}</g>`})}var tn=(e,t)=>E`<path class=${e} d=${t.map(({course:n})=>Dr(n)).join("")} />`;function el(e,t,n){let o=n?ye+1:ye-4;return E`<g class="route hue-${t} ${n?"wanted":""}">${tl(e,(a,i)=>E`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <path d=${rs[t]??""} transform="scale(${o/14})" />
  `)}</g>`}function nl(e,t,n){let o=n?ye+3:ye-1,r=(a,i)=>E`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <text>${Ee(t)}</text>
  `;return E`<g class="trains seat-${t} ${n?"mine":""}">${tn("line",[e])}${tl(e,r)}</g>`}var ol=({at:e,coast:t},{isWanted:n,numbers:o,showsCoast:r})=>E`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${tt(e)})">
    <g>
      <circle r=${n?An+4:An-(r&&t?0:3)} />
      <text class=${o.length>1?"crowded":""}>${o||(r&&t?Gd[t]:"")}</text>
    </g>
  </g>
`;function sl(e,t){let n=t,o=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Dr(o);return E`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function rl(e,t){let n=al(e,t);return o=>n.get(o)?.cost??1/0}function ps(e,t,n){let o=al(t,n);if(!o.has(e))return null;let r=[];for(let a=o.get(e);a?.step;a=o.get(a.from))r.push(a.step);return r}function al(e,t){let n=new Map,o=[[{place:e,from:e}]];for(let[r,a=[]]of o.entries())for(let{place:i,from:c,step:l}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:l});for(let u of t(i)){let h=u.between[u.between[0]===i?1:0];(o[r+u.cost]??=[]).push({place:h,from:i,step:u})}}return n}var en=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,o)=>(n.cards.locomotive??0)-(o.cards.locomotive??0)),Ht=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,uo=(e,t,{id:n,twin:o,length:r})=>Ht(e,n)===void 0&&Ht(e,o)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function pa({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function Cn(e,t,n){let[o,{you:r}]=[Ht(t,n.id),e];if(o===r)return s("It is yours.");if(o!==void 0)return s("Claimed by {name}.",{name:B(e,o)});if(Ht(t,n.twin)===r)return s("You have the route beside it, and may not have both.");if(r!==null&&!uo(t,r,n))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=At(e,n),i=Ut({[a]:n.length});if(en(e,[n.id]).length)return s("It takes {cards}. You can claim it.",{cards:i});let c=n.length-pa(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):s("It takes {cards}.",{cards:i})}var nn="coast to coast",Fd=20,fa=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function il({cities:e},t,{coast_bonus:n}){let{you:o,options:r}=t,a=["west","east"].every(c=>e.some(({coast:l})=>l===c));return o===null||!fa(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[o])}function Pn(e,t,n,{seat:o,hand:r},a){let i=({id:u})=>Ht(n,u)===o,c=e.tracks.flatMap(u=>{let{between:h,length:p}=u;if(i(u))return{between:h,cost:0,track:u};let f=At(t,u),w=2*Math.max(0,p-pa(r,f))+(f==="grey"?1:2);return uo(n,o,u)?{between:h,cost:Fd*p+w,track:u}:[]}),l=e.cities.flatMap(({id:u,coast:h})=>h?{between:[u,` ${h}`],cost:0}:[]);return a.map(u=>{let h=u===nn,p=h?[...c,...l]:c,[f,w]=h?[" west"," east"]:e.ticketById[u].between,y=ps(f,w,x=>p.filter(({between:C})=>C.includes(x))),v=(y??[]).flatMap(x=>x.track??[]),T=v.filter(x=>!i(x)),A=T.reduce((x,{length:C})=>x+C,0),V=h?[y?.at(0),y?.at(-1)].flatMap(x=>x?.between[0]??[]):[f,w];return{id:u,name:h?s("Coast to coast"):e.ticketName(u),ends:V.map(x=>e.cityById[x]),way:v,needed:T,trains:y&&A<=n.trains_left[o??0]?A:1/0}})}var fs=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var ga={mine:2600,coast:3800,theirs:1800},qd=14,gs=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,nn);let[o]=this.#t;if(!o)return;let r=n.state,[a]=Pn(Ft(this.map),n,r,{seat:o.seat,hand:{}},[o.id]);return{key:o,goal:a,isMine:o.seat===n.you,name:B(n,o.seat)}}line(){let t=this.#n;return t?.goal.way.length?mt(t.key,sl(t.goal.way,t.goal.ends[0].id)):d}view(){let t=this.#n;return m`<div class="celebration" role="status">
      ${t?mt(t.key,Vd(t)):d}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,o=n===nn?ga.coast:ga.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),O()},t===this.shown.game.you?o:ga.theirs)}};function Vd({goal:e,isMine:t,name:n}){let o=e.id===nn,[r,a]=e.ends.map(l=>l.name),i=o?s("Coast to coast!"):s("Ticket complete!"),c=o?s("{name} joined the coasts",{name:n}):s("{name} completed a ticket",{name:n});return m`
    <div class="party ${t?"mine":""} ${o?"coast":""}">
      ${Array.from({length:t?qd:0},()=>m`<i></i>`)}
      <p>
        ${M(o?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${s("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Kd=400;function ho(e,t){if(!e.game.allows_hints)return d;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),o=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Jd(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new P({status:500,detail:s("The coach is stuck. Ask again.")});if(n()!==r)return j(s("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":s("Your chance to win: {chance}.",{chance:ns(i)})),e.settle()};return kt("lightbulb",s("Hint"),o)}async function Jd(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await ht(Kd),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var zd=5,Zd={title:s("Swap your tickets?"),text:s("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:s("Swap")};function cl(e,t,n,o){let r=l=>e.game.legal_actions.filter(u=>u.type===l),a=(l,u,h="")=>r(l).length?Me(e,u,r(l),`wraps ${h}`):d,i=()=>G(Zd,()=>e.sendTurn(r("swap_tickets"))),c=n?s("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):en(e.game).length?s("Draw cards for the gold way, or tap any route."):s("You cannot afford a route yet.");return[jt(e,s("Your turn"),t.staged.remark||c),m`
      ${ho(e,t.followHint)} ${o} ${Ce(e)}
      <span class="actions push">
        ${a("draw_tickets",s("Draw tickets"))}
        ${r("swap_tickets").length?b(s("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):d}
        ${a("draw_cards",s("Draw cards"),n?"":"primary")}
        ${a("pass",s("Pass"),"primary")}
      </span>
    `]}function ll(e,t,n){let{game:o}=e,{claim:r,ways:a}=t,i=Cn(o,o.state,n),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${s("To take the route beside it, tap the cards below.")}`:i;return[jt(e,n.name,t.staged.remark||c),[kt("arrow-left",s("Back"),()=>t.pickRoute(null)),a.length?Me(e,s("Claim"),r?[r]:[],"primary push"):d]]}function ml(e,t){let{ways:n,claim:o,layout:r,track:a}=t,i=n.some(({route:l})=>l!==a?.id),c=n.map(l=>{let u=r.trackById[l.route],h=At(e,u),p=m`<span>${ra(l.cards)}</span
      >${i?ls(h,u.length):d}`;return b(p,()=>t.pickWay(l),{kind:"payment",label:s("Pay {cards} for the {route}",{cards:Ut(l.cards),route:as[h]}),pressed:l===o})});return m`<div class="payments" role="group" aria-label=${s("Ways to pay")}>
    ${n.length<zd?m`<small>${s("Pay with")}</small>`:d}${c}
  </div>`}function ul(e,t){let{kept:n,staged:o}=t,r=$("Keep {count} ticket","Keep {count} tickets",n.length);return[jt(e,s("Keep at least one ticket"),o.remark||s("One that you never complete costs nothing.")),[ho(e,t.followHint),Me(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var dl=(e,t)=>t.flatMap(n=>Xd(Ft(e),n)??[]);function Xd({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?s("drew {cards}",{cards:Ut(is(n.data.cards))}):$("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return s("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return s("swapped tickets");case"ticket_completed":return s("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&s("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return s("joined the two coasts");case"passed":return s("passed");default:return}}var hl=(e,{type:t})=>t==="deck_refilled"?s("The discards were shuffled into a new deck."):void 0;function ys(e,[t]){let{trackById:n,ticketName:o}=Ft(e);switch(t.type){case"claim_route":return s("claiming {route} with {cards}",{route:n[t.route].name,cards:Ut(t.cards)});case"keep_tickets":return s("keeping {tickets}",{tickets:Z(t.tickets.map(o))});case"draw_cards":return s("drawing cards");case"draw_tickets":return s("drawing tickets");case"swap_tickets":return s("swapping tickets");default:return s("passing")}}var ws=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(o=>en(n.game,[o])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>Ut(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},o){this.shown.staged={route:t,cards:Ut(n),remark:o}}toggleTicket(t){let n=this.offered.flatMap((o,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let o=`${s("The coach suggests {move}.",{move:ys(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,o),ue(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:o}}}};var $s=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let o=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=o.filter(({id:a,twin:i})=>Ht(this.state,a)===void 0&&Ht(this.state,i)!==r)}toggle(t){let{tracks:n,game:o,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!uo(r,o.you,t))return Cn(o,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),o=a=>+(At(this.game,a)==="grey"),r=t.filter(n).toSorted((a,i)=>o(a)-o(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:n}=this,o=$("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||s("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(o,r,pl(n),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:o,id:r}=this.layout.trackById[t.route],a=Ht(this.state,r);return n==="route_taken"&&a!==void 0?s("{name} took {route}.",{name:B(this.game,a),route:o}):n==="owns_twin"?s("You already have the other half of {route}.",{route:o}):n==="not_enough_trains"?s("You have too few trains for {route}.",{route:o}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:o})=>(t-=o)<0);if(!(n<0))return s("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=pl(t),""}},pl=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var ya=2;function vs(e,t,n={}){let{game:o,state:r,news:a,verdict:i}=t,c=Ft(e),{goals:l=Qd(c,t),chosen:u=[],planned:h=[]}=n,p=_=>_.map(Y=>c.trackById[Y]),[f,w]=[i?.played,i?.better].map((_=[])=>p(_.flatMap(Y=>Y.type==="claim_route"?Y.route:[]))),y=i?[]:l.flatMap(_=>_.trains<1/0?_.way:[]),v=new Set([...y,...p([...u,...h]),...f,...w]),T=new Map(a.flatMap(({event:_,delay:Y})=>_.type==="route_claimed"?[[_.data.route,Y]]:[])),A=c.tracks.filter(({id:_})=>Ht(r,_)===void 0||T.has(_)),V=_=>l.filter(({ends:Y})=>Y.includes(_)),x=({route:_,seat:Y})=>{let[S,nt]=[c.trackById[_],T.get(_)],L=nl(S,Y,Y===(i?.seat??o.you??Y));return nt===void 0?L:pn(nt,I(S),[tn("fresh-route",[S]),L])},C=E`
    ${tn("way",y)} ${tn("chosen-route",p([...u,...h]))}
    <g class="wide-marks">${Jo(f,w)}</g> ${n.glow}
    ${tn("roadbed",A)} ${tn("roadbed wanted",A.filter(_=>v.has(_)))}
    ${A.map(_=>el(_,At(o,_),v.has(_)))}
    ${ct(r.claims,({route:_})=>_,x)}
    ${c.cities.map(_=>ol(_,{isWanted:V(_).length>0,numbers:V(_).map(({number:Y})=>Y).filter(Boolean).join("·"),showsCoast:fa(o)}))}
    ${p(h).map((_,Y)=>hn(I(_),Y+1,"step large"))}
  `,lt=p(r.claims.map(({route:_})=>_));return{map:e,ground:c.ground,description:s("The board. Routes claimed: {claimed} of {all}.",{claimed:lt.length,all:e.routes.length}),drawing:C,cityRadius:An,names:[...zo(f,w),...c.cities.map(_=>({at:_.at,text:_.name,wanted:V(_).length>0}))],keepClear:me([...v],ye-4),betterClear:me([...c.tracks,...lt],ye-4),targets:[],chapter:`${o.status} ${i?.version}`}}function Qd(e,{game:t,state:n,secrets:o,verdict:r}){let a=o?.title==="first-journey"?o:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},l=Pn(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return fs(l).slice(0,ya).map((u,h)=>({...u,number:String(h+1)}))}function gl(e,{name:t,number:n,needed:o,trains:r},{isShown:a,isPressed:i,mark:c},l){let u=o.map(y=>ls(At(e,y),y.length)),p=r===1/0?s("out of reach"):r?null:s("already joined"),f=m`
    <span class="stub">${c??(n||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?m`<small>${p}</small>`:u}</span>
  `,w=p?s("{ticket}, {standing}",{ticket:t,standing:p}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return b(gn(f,w),l,{kind:`ticket ${a?"shown":""}`,pressed:i})}var bs=(e,t,{completed_tickets:n,coast_bonus:o},r,a)=>m`
  <ul class="plain everyones-tickets" aria-label=${s("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...o[i]?[s("Coast to coast")]:[]],l=r(i).map(e.ticketName);return m`<li>
        ${Pt(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>fl("done","check",s("completed"),u))}
          ${l.map(u=>fl("","ticket",s("not completed"),u))}
          ${c.length+l.length?d:m`<small>${s("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,fl=(e,t,n,o)=>m`<span class=${e}
    ><span role="img" aria-label=${n}>${M(t)}</span>${o}</span
  >`;var ks=class{#t=null;#e={};#n="";constructor(t,n){this.shown=t,this.map=n,this.planning=new Nn(t,()=>1),this.celebration=new gs(t,n)}scene(t){let{shown:n,planning:o}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:l,drawn:u,suggested:h}=this.#o,p=l.tracks.map(({id:A})=>A),f=c.track&&!o.isOpen?[c.track.id]:[],w={goals:u,chosen:f,planned:p,glow:this.celebration.line()},y=vs(this.map,{game:r,state:a,news:t},w);if(r.status!=="running"||c.offered.length)return y;let v=i.tracks.map(A=>({...A,label:`${A.name}, ${as[At(r,A)]}. ${Cn(r,a,A)}`,chosen:(o.isOpen?p:f).includes(A.id)}));return{...y,targets:v,choose:A=>{o.isOpen?this.#n=A?l.toggle(i.trackById[A]):"":n.isSending||c.pickRoute(A)},beacon:h&&!c.track?I(h):void 0}}dock(){let{shown:t,planning:n}=this,{game:o}=t,r=this.#o,{state:a,layout:i,picks:c,plan:l}=r;if(o.status!=="running"){let{secrets:f}=t;return bs(i,o,a,w=>f?.title==="first-journey"?f.tickets[w]:[])}let[u,h]=this.#i(r),p=c.ways.length>0&&!n.isOpen;return m`
      ${n.stoppedNote(l.whyStopped)} ${u}
      ${t.mySeat?[p?ml(o,c):this.#a(r),cs(a.my_hand,this.#r)]:d}
      <div class="actions">${h}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:t,isMyTurn:n,guidance:o}=this.shown,[r,a]=[t.state,Ft(this.map)],i=new ws(this.shown,a),c=x=>Pn(a,t,r,{seat:t.you,hand:r.my_hand},x),l=fs(c(r.my_tickets)),u=i.offered.length?c(i.offered):l,h=c(il(a,t,r)&&!i.offered.length?[nn]:[]),p=this.#s([...l.map(({id:x})=>x),...i.offered]),f=[...u.map(x=>({...x,number:p[x.id]})),...h.map(x=>({...x,number:""}))],w=f.filter(({id:x})=>x===this.#t),y=i.offered.length?f.filter((x,C)=>i.isKept(C)):f.slice(0,ya),v=t.status!=="running"?[]:w.length&&!i.offered.length?w:y,T=v.flatMap(x=>x.trains<1/0?x.needed:[]),V=n&&o===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:x})=>en(t,[x]).length):void 0;return{state:r,layout:a,picks:i,plan:new $s(this.planning,a),goals:f,drawn:v,suggested:V}}#s(t){let n=Object.entries(this.#e).filter(([a])=>t.includes(a)),o=this.#e=Object.fromEntries(n),r=1;for(let a of t.filter(i=>!o[i])){for(;Object.values(o).includes(String(r));)r++;o[a]=String(r)}return o}get#r(){let{events:t,game:n}=this.shown,o=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return is(o?.type==="cards_drawn"?o.data.cards??[]:[])}#i({picks:t,plan:n,suggested:o}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&t.offered.length?ul(r,t):t.track?ll(r,t,t.track):r.isMyTurn?cl(r,t,o,a.button()):[Sn(r),[a.button(),Ce(r),mo(r)]])}#a({picks:t,plan:n,goals:o,drawn:r}){let a=t.offered.length>0,i=o.map((c,l)=>{let u=r.includes(c),h=()=>a?t.toggleTicket(l):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),ue(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,M(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return gl(this.shown.game,c,p,h)});return m`<div
      class="tickets"
      role="group"
      aria-label=${a?s("Tickets to keep"):s("Your tickets")}
    >
      ${i}
    </div>`}};var yl=()=>m`
  <p>
    ${s("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${s("On your turn, do one thing")}</h2>
  <ul>
    ${pe(s("Draw two cards."),s("You may hold any number."))}
    ${pe(s("Claim a free route."),s("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${pe(s("Draw two tickets."),s("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${s("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${s("Tickets")}</h2>
  <p>
    ${s("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${s("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${s("The end")}</h2>
  <p>
    ${s("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${s("The published rules")}</h2>
  <p>${s("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${s("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${s("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${s("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${s("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var th=6,$l={play:(e,t)=>new ks(e,t),scene:vs,rules:yl,lesson:jc,deeds:dl,milestone:hl,turnInWords:ys,details(e,{game:t,state:n,secrets:o}){let r=o?.title==="first-journey"?o:null,a=i=>r||i===t.you;return bs(Ft(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?cs(r?.hands[i]??n.my_hand):d)},figures({options:e},{scores:t,completed_tickets:n,trains_left:o,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],l=t[a]-c,[u,h]=[o[a],r[a]];return[wa("ticket",m`<b>${c}</b>/${th}${l?`+${l}`:""}`,$("{count} point","{count} points",t[a])),wa("train-front",u,$("{count} train left","{count} trains left",u)),wa("copy",h,$("{count} card","{count} cards",h))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:o}){let r=[{heading:s("Points"),cells:t}];return n.includes(!0)&&r.push({heading:s("Coasts"),cells:n.map(a=>a?s("Yes"):s("No"))}),o&&wl(e)&&r.push({heading:s("Longest route"),cells:o}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:o}){return n!==null&&n===e.you?s("You took the Golden Ticket."):n!==null?s("{name} took the Golden Ticket.",{name:B(e,n)}):!wl(e)||!o?void 0:t.some((a,i)=>t.some((c,l)=>a===c&&o[i]!==o[l]))?s("The longer route broke a tie."):s("The longest route only breaks ties.")}},wl=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",wa=(e,t,n)=>m`<span role="img" title=${n} aria-label=${n}>${M(e)}${t}</span>`;var eh={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function vl(e){let t=eh[e.map.key]?.map(l=>l.split(" ")),n=({between:l})=>t?.some(u=>l.every(h=>u.includes(h)))??!0,o=e.edges.filter(({cost:l})=>l>1),[r,a]=[o.filter(n),o.filter(l=>!n(l))],i=nh(e,a),c=r.map(l=>`M${tt(I(l))}h0`).join("");return{under:E`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(oh),r.toSorted((l,u)=>I(l).y-I(u).y).map(sh)]}}function nh(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(l=>e.edgesAt[l].flatMap(({between:u})=>u)),c=a.filter(l=>i.includes(l)&&!r.between.includes(l));for(let l of c){let u=[...r.between,l].sort().join(),h=I({from:I(r),to:e.spots[l]},1/3);n.set(u,{centre:h,fords:[...n.get(u)?.fords??[],I(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${tt(a)}Q${tt(r)} ${tt(c)}`)).join("")}var oh=e=>E`
  <g class="bridge" transform="translate(${tt(I(e))}) rotate(${Gt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function sh(e){let t=I(e),n=.95+.12*Math.sin(J(t,{x:0,y:0}));return E`<g class="peak" transform="translate(${tt(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var bl=10,$a=8,kl={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},va=e=>se([e],()=>{let{under:t,over:n}=vl(e);return E`
      ${t} ${we("plain-lines",e.edges)}
      <path class="points" d=${It(Object.values(e.spots).map(Ze))} />
      ${n}
    `}),we=(e,t)=>E`<path class=${e} d=${It(t)} />`;function _l(e){let t=(o,r=.25,a=.75)=>({from:I(o,r),to:I(o,a)}),n=e.flatMap(o=>o.cost>1?[t(o,.12,.24),t(o,.76,.88)]:t(o));return we("openings",n)}var po=(e,t,n="")=>E`
  <g class="rails seat-${e} ${n}">${we("sleepers",t)}${we("bed",t)}${we("shine",t)}</g>
`,xl=(e,t,n)=>pn(n,I(t),E`${we("fresh-rail",[t])}${po(e,[t])}`),ba=e=>hn(I(e),e.cost,e.cost>1?"price costly":"price"),ka=({at:e,colour:t},{isWanted:n,isDealt:o,seat:r})=>E`
  <g class="city hue-${t} ${o?"":"left-out"} ${n?"wanted":""}" transform="translate(${tt(e)})">
    ${n?E`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${kl[t]} />
  </g>
`,_s=(e,t,n="")=>E`
  <g class="marker seat-${t} ${n}" transform="translate(${tt(e)})">
    <circle r="12" /><text>${Ee(t)}</text>
  </g>
`,_a=e=>m`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${kl[e]} />
  </svg>`;function xa({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(o=>({city:o,costTo:rl(o.point,n)}))}function Tl(e){let{lattice:t,network:n,start:o}=e,r=xa(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:l}){let[u,h]=n.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:v})=>o&&v(h)+l<=v(o)),f=t.edgeName([u,h]),w=l>1?s("Costly rail {where}",{where:f}):s("Rail {where}",{where:f}),y=Z(p.map(({city:v})=>v.name));return y?s("{rail}, towards {cities}",{rail:w,cities:y}):w}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:s("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Al=({colour:e,name:t},n)=>m`<span class="standing">${_a(e)}${n}</span
    ><span class="place">${t}</span>`;function Sl(e,t){let n=e.isPlan?e.emptied:e,o=xa(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,l]=ah(r.name,i,e.isPlan&&e.network.has(r.point));return b(gn(Al(r,c),l),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return m`<div class="city-cards" role="group" aria-label=${s("Your cities")}>${o}</div>`}function ah(e,t,n){return t===0?[M("check"),s("{city}, joined",{city:e})]:n?[[t,M("route")],s("{city}, in your plan",{city:e})]:t===null?[d,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Ol=(e,t,n)=>m`
  <div class="city-cards">
    ${e.citiesOf(t).map(o=>{let r=n.has(o.point),a=m`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?s("joined"):s("not joined")}
        >${M(r?"check":"x")}</span
      >`;return m`<div class="city-card ${r?"done":""}">${Al(o,a)}</div>`})}
  </div>
`,xs=(e,t,n)=>m`
  <ul class="plain">
    ${n.map((o,r)=>o.length?m`<li>
            ${Pt(t,r)}
            <span class="city-names">
              ${e.citiesOf(o).map(({colour:a,name:i})=>m`<span>${_a(a)}${i}</span> `)}
            </span>
          </li>`:d)}
  </ul>
`;var Ts=40,ih=[s("east"),s("south-east"),s("south"),s("south-west"),s("west"),s("north-west"),s("north"),s("north-east")],El=(e,t)=>ih[Math.round(Gt(e,t)/45+8)%8],Lt=e=>e.toSorted().join("_"),Ta=class{constructor(t,n){let o={x:Ts,y:Ts*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*o.x,y:i*o.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(l=>this.spots[l]);return{id:Lt(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:ke(Object.values(this.spots),.55*Ts),reach:14,leastNameSize:10,unit:o,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[Lt(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>ce(this.cities,({at:n})=>J(n,t));placeName(t){let n=this.spots[t],o=this.nearestCity(n);if(o.point===t)return o.name;let[[r,a],[i,c]]=[t,o.point].map(u=>u.split(",").map(Number)),l=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return s("{steps} {way} of {city}",{steps:l,way:El(o.at,n),city:o.name})}edgeName([t,n]){let[o,r]=[this.spots[t],this.spots[n]],a=El(o,{x:r.x,y:o.y+(r.y-o.y)*(Ts/this.ground.unit.y)});return s("from {place}, going {way}",{place:this.placeName(t),way:a})}},St=ms({upright:1.6,wide:1},e=>e.points,(e,t)=>new Ta(e,t));function As({rails:e,completion_rails:t},n){let o=t.filter(r=>r.seat===n);return new Set([...e,...o].map(({edge:r})=>Lt(r)))}function on(e,t,n){let o=new Set(n?[n]:[]);for(let r of o)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)o.add(c);return o}var ch=199,Ot=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?Lt(t.edge):[])}),fo=class e{rails=[];constructor(t,n,o,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=o,this.isPlan=i;let c=n.markers[o];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=As(n,o),this.network=on(t,this.track,this.start);let l=a.map(u=>t.edgeById[u]);for(let u;u=l.find(h=>this.#t(h));)this.rails.push(u),this.track.add(u.id),this.network=on(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=ch?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let o=n.includes(t);return{marker:this.marker,rails:o?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(ps(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),o=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&o.push(a);return{marker:this.marker,rails:o}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:o,cost:r})=>({id:n,between:o,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,Ot([]),this.isPlan)}get undone(){return Ot(this.steps.slice(0,-1))}#t({id:t,between:n,cost:o}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&o<=this.budget}};var Ss=s("That is your turn. Press Send turn."),Il={map:"usa",welcome:s("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[s("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),s("Good. Now press Place marker.")],[s("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),s("You have reached St. Louis, so it has a tick. Press Send turn.")],[s("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),Ss],[s("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),s("Your two rails can go in different places. Press Send turn.")],[s("A mountain takes a whole turn too, like a river. Cross it to Winston."),Ss],[s("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),Ss],[s("Rails belong to everyone. Join yours to the bot's."),s("Now you can build from the bot's whole railway too. Press Send turn.")],[s("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),Ss],[s("Two more rails, and all five of your cities are joined!"),s("That joins them all. Press Send turn.")]],farewell:s("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=Ot(e);return t?[t]:n}};function Ml(e,t,{remark:n,planButton:o,stage:r}){let a=(h,p)=>{let{marker:f,rails:w}=Ot(h),{spots:y,edgeById:v}=t.lattice;r({marker:f,rails:w},`${lh(h,w.length)} ${p}`),ue(f?[y[f]]:w.map(T=>v[T].to))},[i,c]=uh(t),l=kt("undo-2",s("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?d:[ho(e,a),o,Ce(e)];return[jt(e,i,n||c),[t.isEmpty?u:l,mh(e,t)]]}function Nl({openPoints:e,budget:t}){return e.length?s("Tap a point that has no marker."):t===1?s("Tap a green line. Only a plain rail still fits this turn."):t?s("Tap a green line. A rail must touch your network."):s("No more rails fit. Tap one to pick it up again.")}function lh(e,t){return e.some(({type:n})=>n==="end_turn")?t?s("The coach would lay only this rail, and press Continue to end the turn."):s("The coach would lay no more, and press Continue to end the turn."):s("The coach would play this.")}function mh(e,{state:{phase:t},steps:n,budget:o,hasJoinedAll:r}){let a=(i,c,l="primary")=>Me(e,i,c,`${l} push`);return t==="markers"?a(s("Place marker"),n):t==="building"&&o===1&&!r?a(s("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(s("Send turn"),n):a(s("Finish for me"),[...n,{type:"complete_for_me"}],"")}function uh({state:e,budget:t,spent:n,isEmpty:o,hasJoinedAll:r}){if(e.phase==="markers"){let c=o?s("Tap any point. Your railway starts there."):s("Tap another point to move it.");return[s("Place your marker"),c]}let a=e.phase==="building"?s("Your turn"):n?s("Missing rails: −{spent}",{spent:n}):s("Lay your missing rails");if(r)return[a,s("That joins them all.")];if(e.phase!=="building")return[a,s("The round is over. Join your cities and your marker.")];let i=[s("That is a whole turn."),s("Lay one more rail, or stop here with Continue."),s("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var sn={width:340,margin:14,lane:15};function Cl(e,{scores:t,ending_score:n},o){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>sn.margin+(r-p)/(r-a)*(sn.width-2*sn.margin),c=Math.ceil((r-a)/17),l=Array.from({length:r-a+1},(p,f)=>a+f),u=sn.lane*t.length+8,h=t.map((p,f)=>`${B(e,f)} ${p}`).join(", ");return m`
    <svg
      class="score-track"
      viewBox="0 0 ${sn.width} ${u+15}"
      role="img"
      aria-label=${s("Scores: {scores}. The game ends at {end}.",{scores:h,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${sn.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${l.filter(p=>p%c===0).map(p=>E`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let w=sn.lane*f+11;return E`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+o[f])} ${w}H${i(p)}" />
          <circle cx=${i(p)} cy=${w} r="8" /><text x=${i(p)} y=${w}>${Ee(f)}</text>
        </g>`})}
    </svg>
  `}function Pl(e,t){let n=St(e),o=c=>t.flatMap(l=>l.type===c?[l.data.edge]:[]),[r,a]=[o("rail_placed"),o("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>s("put a marker {where}",{where:Os(n,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:Os(n,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function Ll(e,t,n){switch(t.type){case"round_started":return s("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?s("The round ended: {names} joined all five cities.",{names:Xt(n,t.data.finishers)}):s("The round ended: the rails ran out.");case"round_scored":{let{round:o,points_lost:r}=t.data.last_round,a=r.map((i,c)=>Aa(n,c,i));return s("Round {round} was scored: {losses}.",{round:o,losses:Z(a)})}default:return}}function Aa(e,t,n){if(t===e.you)return n?$("You lost {count} point","You lost {count} points",n):s("You lost nothing");let o=B(e,t);return n?$("{name} lost {count} point","{name} lost {count} points",n,{name:o}):s("{name} lost nothing",{name:o})}function Rl(e,t){let n=St(e),o=t.find(a=>a.type==="place_marker");if(o)return s("a marker {where}",{where:Os(n,[o.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:Os(n,r.flat())}):s("no more rails")}function Os({cities:e,spots:t,nearestCity:n},o){let r=e.filter(({point:c})=>o.includes(c)),a=new Set(o).size<o.length||o.length<=2;if(r.length&&(a||r.length>1))return s("at {cities}",{cities:Z(r.map(({name:c})=>c))});let i=a?o.slice(-1):o.filter((c,l)=>l%2);return s("near {cities}",{cities:Z([...new Set(i.map(c=>n(t[c]).name))])})}function Es(e,t,n,o,r){let a=n.last_round;if(!a)return d;let i=new Set(a.rails.map(({edge:u})=>Lt(u))),c=a.points_lost.map((u,h)=>{let p=Aa(t,h,u),f=[Ct(h),m`<b class=${u?"lost":"gained"}>${u?`−${u}`:M("check")}</b>`];return b(gn(f,p),()=>r?.(h),{kind:"loss",pressed:h===o,disabled:!r})}),l=a.points_lost[o]?a.markers[o]:e.citiesOf(a.cities[o])[0].point;return m`
    <section class="round-end" aria-label=${s("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${B(t,o)}</bdi></b> ${dh(a.completions[o].map(e.edge))}
      </p>
      ${Ol(e,a.cities[o],on(e,i,l))}
      ${Cl(t,n,a.points_lost)}
    </section>
  `}function dh(e){if(!e.length)return m`<span>${s("No rail is missing.")}</span>`;let t=[1,2].flatMap(o=>{let r=e.filter(a=>a.cost===o).length;return r?m`${r} × <span class="coin ${o>1?"costly":""}">${o}</span>`:[]}),n=e.reduce((o,{cost:r})=>o+r,0);return m`<span>
    ${s("Missing rails:")} ${t[0]} ${t[1]?m`+ ${t[1]}`:d} = <b>${n}</b>
  </span>`}var Pe=({last_round:e,round:t})=>e?.round===t,go=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function yo(e,t,{draft:n,isOpen:o}={}){let{game:r,state:a,secrets:i,verdict:c}=t,l=St(e);if(Pe(a)&&a.last_round)return Sa(e,r,a.last_round,go(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),h=c?.seat??r.you,p=u?.[h??-1]??a.my_cities,f=As(a,h),w=on(l,f,a.markers[h??-1]??null),y=l.edges.filter(({id:S,between:nt})=>f.has(S)&&w.has(nt[0])),v=a.completion_rails.filter(({seat:S})=>S===h||h===null),[T,A]=[c?.played,c?.better].map(S=>ph(l,S??[])),V=n?.rails??[],x=o&&n?n.openEdges:[],C=E`
    ${va(l)} ${we("network",y)} ${_l(x)}
    ${fh(l,t)} ${Dl(l,r,v,"missing")}
    ${po(h??0,V,n?.isPlan?"planned":"staged")}
    ${Yl(l,r,p,c?null:u)} ${gh(l,t)}
    ${V.map((S,nt)=>n?.isPlan?hn(I(S),nt+1,"step"):S.cost>1||a.phase==="completing"?ba(S):null)}
    ${n?.marker?_s(l.spots[n.marker],h??0,"staged"):null}
    ${Jo(T,A)}
  `,lt=[...a.rails,...v].map(({edge:S})=>l.edge(S)),_=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),Y=Bl(l,C,p,[...lt,...V,...T,...A],[...a.markers,n?.marker]);return{...Y,names:[...zo(T,A),...Y.names],openings:me(x,$a),description:_,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...A].flatMap(({from:S,to:nt})=>[S,nt])}}function Sa(e,t,n,o){let r=St(e),a=n.completions[o].map(r.edge),i=n.rails.map(({edge:h})=>r.edge(h)),c=n.cities.map((h,p)=>p===o?h:[]),l=E`
    ${va(r)} ${we("finished-rails",i)} ${po(o,a,"missing")}
    ${Yl(r,t,[],c)} ${_s(r.spots[n.markers[o]],o)}
    ${a.map(ba)}
  `,u=Bl(r,l,c[o],[...i,...a],[n.markers[o]]);return{...u,keepClear:[...u.keepClear,...me(a.map(h=>Ze(I(h))),32)],description:s("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:B(t,o)}),names:u.names.filter(({wanted:h})=>h),chapter:`scored-${o}`,focus:a.flatMap(({from:h,to:p})=>[h,p])}}var Bl=({map:e,ground:t,cities:n,spots:o},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:bl,names:n.map(({id:l,at:u,name:h})=>({at:u,text:h,wanted:a.includes(l)})),keepClear:[...me(i,$a),...me(c.flatMap(l=>l?Ze(o[l]):[]),18)],betterClear:me(t.links.filter(hh).map(l=>Ze(I(l))),12),targets:[]}),hh=e=>e.cost>1;function ph({spots:e,edgeById:t},n){let{marker:o,rails:r}=Ot(n);return o?[Ze(e[o])]:r.map(a=>t[a])}function fh(e,{game:t,state:n,news:o}){let r=o.slice(o.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:l})=>c.type==="rail_placed"?[[Lt(c.data.edge),l]]:[])),i=({edge:c})=>a.has(Lt(c));return[Dl(e,t,n.rails.filter(c=>!i(c))),ct(n.rails.filter(i),({edge:c})=>Lt(c),({edge:c,seat:l})=>xl(l,e.edge(c),a.get(Lt(c))??0))]}var Dl=(e,t,n,o)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return po(r,a.map(({edge:i})=>e.edge(i)),o)}),Yl=(e,t,n,o)=>e.cities.map(r=>{let a=o?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?ka(r,{isDealt:i,isWanted:n.includes(r.id)}):ka(r,{isDealt:i,isWanted:!0,seat:a})}),gh=({spots:e},{state:t,news:n})=>t.markers.map((o,r)=>{if(!o)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=_s(e[o],r);return a?pn(a.delay,e[o],i):i});var Is=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let o=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Nn(t,o)}scene(t){let{shown:n,map:o}=this,r=this.#r;if(r)return Sa(o,n.game,r,this.#h(r));let a={game:n.game,state:this.#o,news:t},i=this.#i;return!i||!this.#s?yo(o,a,{draft:i}):{...yo(o,a,{draft:i,isOpen:!0}),targets:Tl(i),choose:(c,l)=>{let u=i.lattice.cities.find(h=>h.at===l);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Nl(i))}}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#f(n);let o=this.#i,{cities:r}=this.#o,a=r?xs(St(this.map),t.game,r):d;if(!o)return[Sn(t),a,m`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(o);return m`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${Sl(o,l=>this.#d(o,l))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:o,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Pe(t))&&(this.#e=!1),Pe(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,l=o&&t.markers[n.you??0]===null;return i&&l&&!c?a:null}get#i(){let{game:t,isMyTurn:n,isPlaying:o,staged:r}=this.shown;if(t.you===null||!o)return;let a=this.planning.isOpen||!n,i=a?Ot(this.planning.steps):r??Ot([]);return new fo(St(this.map),this.#o,t.you,i,a)}#a=(t,n="")=>{let{shown:o,planning:r}=this;r.isOpen?r.steps=this.#u(t):o.staged=t,this.#l(n)};#u({marker:t,rails:n}){let[o,{steps:r}]=[St(this.map),this.planning],a=l=>new fo(o,this.#o,this.shown.game.you??0,l,!0),i=a(Ot(r)).start===null,c=a({marker:t,rails:i?Ot(r).rails:n});return c.start===null?r.filter(({type:l})=>l==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return ue([n.at]);let o=t.towards(n.point),r=o.marker===t.marker&&o.rails.length===t.rails.length;this.#a(o,r?s("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[o.rails[o.rails.length-1]];return ue([a?.to??n.at])}#c=t=>{let n=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return n<0?void 0:s("{name} put a marker on your point.",{name:B(this.shown.game,n)})};#p(t){let{shown:n,planning:o}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(o.isOpen){let i=t.start?0:Ot(o.steps).rails.length,c=t.start?s("Tap lines or cities in order. They are built on your turns."):i?s("Tap a point for your marker. The rails that it touches are kept."):s("Tap a point for your marker, and then lines in order."),l=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return o.controls(l,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=o.button();return n.isMyTurn?Ml(n,t,{remark:r,planButton:a,stage:this.#a}):[Sn(n),[a,Ce(n),this.#m(),mo(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?kt("history",s("Last round"),()=>this.#e=!0):d}#h(t){return this.#n?.round===t.round?this.#n.seat:go(this.shown.game,t)}#f(t){let[{shown:n},o,{round:r}]=[this,this.#o,t],a=f=>this.#n={round:r,seat:f},i=Es(St(this.map),n.game,o,this.#h(t),a);if(n.game.status!=="running")return m`<h3>${s("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},l=n.game.you===null?null:t.points_lost[n.game.you],u=l?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",l):l===0?s("You joined all five cities, and lose nothing!"):"",h=Pe(o)&&!n.isMyTurn,p=Pe(o)?Me(n,s("Next round"),[{type:"confirm_round"}],"primary push"):b(s("Continue"),c,{kind:"primary push",disabled:n.isBusy});return m`
      ${h?Sn(n):jt(n,s("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${s("Tap a player to see their rails.")}</small
        >${h?mo(n):p}
      </div>
    `}};var jl=()=>m`
  <p>
    ${s("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${s("A round")}</h2>
  <ol>
    ${pe(s("Cities."),s("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${pe(s("Markers."),s("In turn, each player puts a marker on a free point."))}
    ${pe(s("Rails."),s("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${pe(s("The end."),s("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${s("Where you can build")}</h2>
  <p>
    ${s("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${s("Scoring")}</h2>
  <p>
    ${s("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${s("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${s("The published rules")}</h2>
  <p>${s("A table that plays by them has two more:")}</p>
  <ul>
    <li>${s("A round also ends when 84 rails are down.")}</li>
    <li>
      ${s("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Hl={play:(e,t)=>new Is(e,t),scene:yo,rules:jl,lesson:Il,deeds:Pl,milestone:Ll,turnInWords:Rl,details(e,{game:t,state:n,secrets:o}){if(Pe(n)&&n.last_round)return Es(St(e),t,n,go(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=o?.title==="transamerica"?o.cities:n.cities??r;return xs(St(e),t,a)},figures:(e,{scores:t},n)=>m`<b>${t[n]}</b> <span class="unit">${$("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:s("Points"),cells:t}]};var Le={transamerica:Hl,"first-journey":$l};var Wl=({take_back:e,seats:t})=>JSON.stringify([e,t.map(n=>n.wants_to_cancel)]),Ln=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,n,o,r){this.game=t,this.events=n,this.signal=o,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:n})=>n!==this.game.you);return this.mySeat!==null&&t.some(({username:n,bot_level:o})=>n||!o)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let n=t.version!==this.game.version||t.status!==this.game.status,o=Wl(t)!==Wl(this.game);this.game=t,n&&(this.staged=void 0),(n||o)&&this.settle(),O()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,O()},450)}async sendTurn(t){}async setPlan(t){}};var wh=1100,Ms=class extends Ln{#t=-1;constructor(t,n,o,r){super($h(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<o||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=o=>JSON.stringify([this.lesson.targetsOf(o),o.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,j(s("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await ht(wh),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:o=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=o,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function $h({options:e}){let t=[null,"easy"].map((o,r)=>({seat:r,bot_level:o,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Gl({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(Le,e))return gt(404);let o=Le[e],{lesson:r}=o,[a,i,c]=await Promise.all([H(),Uo(`recordings/${e}.json`),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),qo({title:e,key:r.map})]);if(!i)throw Zn();let l=a.find(x=>x.key===e),u=new Ms(i,r,Number(t.get("step")),n),[h,p]=[o.play(u,c),new Tn(u,o,c)],f=t.has("step"),w=!1;function y(x){let _=(f?r.targetsOf(u.taught):[]).flatMap(S=>x.targets.find(nt=>nt.id===S)??[]).find(({chosen:S})=>!S);return{...x,targets:_?[_]:[],choose:S=>{w=!S&&!!_,S&&x.choose?.(S)},beacon:_&&I(_)}}function v(x,C){if(!u.isMyTurn)return s("Now it is the bot's turn. Watch the board.");if(w&&!x)return s("Tap inside the blue ring.");let[lt,_]=r.steps[u.step];return x&&C?_??lt:lt}let T=()=>m`
    <h2>${s("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${b(s("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,A=()=>m`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${s("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${h.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${s("Rules")}</a>
      ${b(s("Play a real game"),()=>ro(l,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function V(){let{game:x,step:C}=u,lt=y(h.scene(p.news)),_=!lt.beacon;u.guidance=v(_,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${C}`&&history.replaceState(history.state,"",`?step=${C}`);let Y=r.steps.length,S=m`<small class="progress"
      >${s("{number} of {total}",{number:Math.min(C+1,Y),total:Y})}</small
    >`;return m`
      <div class="table lesson ${_?"ready":""} ${x.result?"over":""}">
        ${$n("/",s("Leave the lesson"),de(l),"",S)}
        ${_n(x,x.state,x.waiting_on,o)} ${p.view()} ${wn(lt)}
        <section class="dock" aria-label=${s("Your move")}>
          ${x.result?A():f?h.dock():T()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:s("Learn {title}",{title:l.name}),fullScreen:!0,view:V}}var Ns=e=>m`
  <dl class="facts">
    ${e.map(([t,n])=>m`<div>
          <dt>${t}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,U=(e,t,n)=>e.length?m`<ul class="rows">
        ${ct(e,vh,o=>m`<li>${t(o)}</li>`)}
      </ul>`:m`<p class="empty">${n}</p>`,vh=(e,t)=>e.id??e.game_id??e.account_id??t,et=(e,t)=>m`<span class="lines"><b>${e}</b><small>${t}</small></span>`;var Cs=({status:e,state:t})=>e==="cancelled"&&!t;function Rn({cancel_reason:e,creator_id:t,seats:n}){if(e==="expired")return s("Not filled in time");let o=e==="declined",r=n.find(i=>o?i.status==="declined":i.account_id===t);if(!r?.username||!(o||e==="called_off"))return s("Cancelled");if(r.account_id===k()?.id)return o?s("You declined"):s("You called it off");let a=r.username;return o?s("{name} declined",{name:a}):s("{name} called it off",{name:a})}var wo=e=>e.creator_id===k()?.id,rn=({seats:e})=>e.flatMap(({status:t,username:n})=>t==="invited"&&n?n:[]),Re=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Ps(e){let t=Zt(e.clock);return rn(e).length+Re(e)>1?s("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):s("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var Ls=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Rs=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Bs=e=>e.legal_actions.length>0;function Bn(e){if(e.status==="open")return bh(e);let t=Tt(e.updated_at);if(Cs(e))return{text:Rn(e),time:t};let n=e.you===null?null:e.seats[e.you];return n?.status==="resigned"&&!e.annulled?{text:s("You resigned"),time:t}:n?.status==="forfeited"&&!e.annulled?{text:s("You forfeited on time"),time:t}:e.status!=="running"?{text:xn(e),time:t}:n?kh(e,n):{text:s("In play"),time:t}}function bh(e){if(Ie(e))return{text:s("You are invited"),time:Tt(e.created_at),needsMe:!0};let t=Re(e);return{text:t?$("{count} seat free","{count} seats free",t):s("Waiting for {names}",{names:Z(rn(e))}),time:s("Clock: {time}",{time:ge(e.clock.bank_seconds)})}}function kh(e,t){let n=e.waiting_on.filter(a=>a!==t.seat),o=xh(e,Bs(e)?t:e.seats[n[0]]),r=_h(e,t);return r?{text:r,time:o,needsMe:!0}:n.length?{text:s("Waiting for {names}",{names:Xt(e,n)}),time:o}:{text:e.waiting_on.length?s("Your time ran out"):s("Being scored"),time:o}}function _h(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?s("Allow a take-back?"):Bs(e)?s("Your turn"):!t.wants_to_cancel&&e.seats.some(o=>o.wants_to_cancel)?s("Agree to cancel?"):null}function xh(e,t){return t&&kn(t)?t.account_id===k()?.id?s("You are on vacation"):s("On vacation"):t?.deadline?io(t.deadline):Tt(e.updated_at)}var $e=(e,t,n)=>U(e,o=>Th(o,t),n);function Th(e,t){let{text:n,time:o,needsMe:r}=Bn(e);return m`
    <a class="row game-row" href="/games/${e.id}">
      ${zt(e.title,"thumbnail")}
      <span class="lines">
        ${et(m`${he(t,e.title)}
          ${e.ladder_id?m`<span class="pill">${s("Ladder")}</span>`:d}`,Ah(e))}
        <span class="standing">
          ${r?m`<span class="pill bright">${n}</span>`:m`<span>${n}</span>`}
          <small>${o}</small>
        </span>
      </span>
    </a>
  `}function Ah(e){let t=os(e);return t?e.seats.some(o=>o.account_id&&o.account_id===k()?.id)?s("with {names}",{names:t}):t:e.status==="open"?s("Nobody else yet"):s("Nobody else")}async function Ul({signal:e}){let[t,n]=await Promise.all([H(),k()?Sh(e):null]);return n?.current.length||n?.past.items.length?{title:s("My games"),view:()=>Eh(t,n)}:{title:s("Play"),view:()=>Oh(t)}}async function Sh(e){await K.whenKnown(),K.whenAnyComes(F,e);let[t,n]=await Promise.all([N("GET /v1/games",{stage:"current"}),bt("GET /v1/games",{stage:"past",limit:5})]),o=({seats:c,you:l})=>c[l??-1].deadline??"9",r=t.filter(Bs);r.sort((c,l)=>o(c).localeCompare(o(l)));let a=t.filter(c=>Bn(c).needsMe),i=t.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...t])],past:n}}function Oh(e){let t=Q("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>m`<a href="/sign-in">${n}</a>`});return m`
    <header class="hero">
      <h1>${s("All aboard")}</h1>
      <p>
        ${s("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${na(e,[])} ${k()?d:m`<p class="centred faint">${t}</p>`}
  `}var Eh=(e,{myTurn:t,current:n,past:o})=>m`
  <header class="heading">
    <h1>${s("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${s("New game")}</a
    >
  </header>
  ${t.length?Ih(t):d}
  ${$e(n,e,s("You have no game on. Start one below."))}
  ${k()?.guest?m`<p class="note">
          <span>${s("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${dt("/sign-up")}>${s("Sign up to play anywhere")}</a>
        </p>`:d}
  ${o.items.length?m`<h2>${s("Past games")}</h2>
          ${$e(o.items,e,"")}${xt(o)}`:d}
  <h2>${s("Start a game")}</h2>
  ${na(e,[...n,...o.items])}
`,Ih=e=>m`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var Fl={cancel_declined:s("An offer to cancel was declined."),challenged:s("You were challenged to this game."),forfeited:s("A player forfeited on time."),message_sent:s("A message was sent in the chat."),paired:s("The ladder started this game."),plan_stopped:s("Your plan was stopped."),resigned:s("A player resigned."),round_scored:s("A round was scored."),take_back_declined:s("A take-back was declined."),timed_out:s("Your time ran out, so a bot took your turn."),rival_timed_out:s("A player's time ran out, so a bot took their turn."),turns_taken_back:s("A turn was taken back."),vacation_spent:s("A day of vacation saved you from a time-out.")};function ql(e,t){let n=[...new Set(e.map(({type:i})=>i))],o=t.seats[t.you??-1],r=t.status==="running"&&o?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(o?.time_outs??0));return n.flatMap(i=>[Fl[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function Vl({type:e},t){let n=t?.you?.status,o=n==="active"||n==="paused";if(n==="invited")return s("You are invited to this ladder");switch(e){case"ladder_invited":return o?s("You have joined this ladder"):s("An invitation is closed");case"ladder_removed":return o?s("You are back in this ladder"):s("You were removed from this ladder");case"membership_paused":return n==="paused"?s("You are paused in this ladder"):s("Your pause has ended");case"ladder_closed":return s("This ladder was closed");case"ladder_handed_over":return s("This ladder was handed to you");case"season_closed":return s("A season has closed");default:return s("There is news")}}var Oa={challenged:s("You have been challenged."),deadline_near:s("Your time is running out."),invited:s("You are invited to a game."),ladder_invited:s("You are invited to a ladder."),paired:s("A ladder game has started."),take_back_asked:s("A player asks to take back their turn."),timed_out:Fl.timed_out,vacation_ended:s("Your vacation has ended, and a game waits for you.")};var Mh=40,Kl=100,Jl=0;async function zl({signal:e,isReload:t}){if(!k())return gt(401);await K.whenKnown(),K.whenAnyComes(F,e);let[n,o,r]=await Promise.all([g("GET /v1/me/overview",{}),H(),N("GET /v1/ladders",{mine:!0})]),a=Number(n.last_notification_id);t||(Jl=a-n.unread_notifications);let i=String(Math.max(0,a-Xn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:Xn}),l=Nh(c),u=await Ch(l);!e.aborted&&c.some(({read:p})=>!p)&&K.markRead(l[0].latest.id);function h(p){let[f,w]=[u.get(p.game_id??""),p.ladder_name];if(f){let{text:T,needsMe:A}=Bn(f);return{heading:T,subject:Ph(f,o,w),page:Kt(p),needsMe:A}}if(p.game_id)return{heading:s("You gave up your seat"),subject:s("A private table")};if(p.type==="server_restored")return{heading:s("The server was restored"),subject:s("Recent turns may be lost")};let y=r.find(({id:T})=>T===p.ladder_id),v=y||p.type!=="ladder_closed"?Kt(p):void 0;return{heading:Vl(p,y),subject:w??"",page:v}}return{title:s("Inbox"),view:()=>m`
      <header class="heading">
        <h1>${s("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${s("Notifications")}</a>
      </header>
      ${U(l,p=>Lh(p,h(p.latest),u.get(p.latest.game_id??"")),s("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Nh(e){let t=new Map;for(let n of e.toReversed()){let o=Kt(n),r=t.get(o)??{id:o,latest:n,fresh:[]};Number(n.id)>Jl&&r.fresh.unshift(n),t.set(o,r)}return[...t.values()].filter(({fresh:n},o)=>n.length||o<Mh)}async function Ch(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,Kl).join();n.push(g("GET /v1/games",{ids:r,limit:Kl}))}let o=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(o.map(r=>[r.id,r]))}function Ph(e,t,n){let[o,r]=[he(t,e.title),os(e)];return n?s("{title} with {names}, in {ladder}",{title:o,names:r,ladder:n}):r?s("{title} with {names}",{title:o,names:r}):o}function Lh({latest:e,fresh:t},{heading:n,subject:o,page:r,needsMe:a},i){let c=i?ql(t.length?t:[e],i):"",l=m`
    <span class="lines">
      <b class=${a?"call":d}>${n}</b>
      <small>${o}</small>
      ${c?m`<small class="told">${c}</small>`:d}
    </span>
    <span class="lines end">
      ${t.length?m`<span class="pill bright">${s("New")}</span>`:d}
      <small>${Tt(e.at)}</small>
    </span>
  `;return r?m`<a class="row" href=${r}>${l}</a>`:m`<div class="row">${l}</div>`}var Ea=e=>e.holds.map(t=>m`<p class="note"><span>${Rh(t,e)}</span></p>`);function Rh({reason:e,until:t},{season:n,table_size:o,member_count:r,you:a}){let i={when:t?vn(t):"",number:n?.number??0};switch(e){case"ladder_paused":return s("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return s("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return s("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",o-r);case"you_are_paused":return s("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return Q("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>m`<a href="/settings/vacation">${c}</a>`});case"resting":return s("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return s("No new game starts for now.")}}var $o=50,Be=({rating:e,provisional:t})=>m`${e}${t?m`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${s("provisional")}</span>`:d}`,Ds=(e,t)=>[he(t,e.title),e.format==="rated"?s("rated, tables of {size}",{size:e.table_size}):s("by challenge"),$("{count} member","{count} members",e.member_count).replace(" "," "),e.archived_at?s("archived"):e.paused&&s("paused")].filter(Boolean).join(" · "),Dn=e=>["active","paused"].includes(e?.status??""),Qt=e=>e.organiser_id===k()?.id,Ys=e=>Qt(e)||k()?.admin;var Zl=(e,t)=>m`
  <section class="card" aria-label=${s("Your membership")}>
    ${e.you&&Dn(e.you)?Yh(e,e.you,t):[Bh(e),Ea(e)]}
  </section>
`;function Bh(e){let{id:t,you:n,access:o}=e,r=n?.status==="invited",a=o==="open"&&n?.status!=="removed";if(!r&&!a&&!Qt(e))return Dh(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),l=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?m`
      <p>${s("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${dt("/sign-up")}>${s("Sign up to join")}</a>
        <a class="button" href=${dt("/sign-in")}>${s("Sign in")}</a>
      </div>
    `:m`
    <p>${r?s("You are invited to this ladder."):s("You are not in this ladder.")}</p>
    <div class="actions">
      ${rt(s("Join the ladder"),c,{kind:"primary"})}
      ${r?rt(s("Decline"),l):d}
    </div>
  `}function Dh({organiser_username:e,you:t}){let n=k(),o=e?m`<a href=${Jt(e)}><bdi>${e}</bdi></a>`:s("the organiser");if(n&&!n.guest){let r=m`<b><bdi>${n.username}</bdi></b>`;return m`<p>
      ${t?.status==="removed"?s("The organiser has removed you from this ladder."):d}
      ${Q("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:o,username:r})}
    </p>`}return m`
    <p>
      ${Q("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:o})}
    </p>
    <div class="actions">
      <a class="button" href=${dt("/sign-up")}>${s("Sign up")}</a>
      <a class="button" href=${dt("/sign-in")}>${s("Sign in")}</a>
    </div>
  `}function Yh(e,t,n){let{id:o,format:r,holds:a}=e,i={ladder_id:o,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),l=t.status==="paused",u=X(s("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:$o}),h=W(f=>c({max_games:f.number("max_games")})),p=m`<b>${t.rating}</b>`;return m`
    <p>
      ${t.provisional?Q("Your rating is {rating}, a guess until you have played ten games.",{rating:p}):Q("Your rating is {rating}.",{rating:p})}
      ${a.length?d:jh(r,n)}
    </p>
    ${Ea(e)}
    ${r==="rated"&&!l?R(u,s("Set"),h,{kind:"inline",button:""}):d}
    <div class="actions">
      ${l?rt(s("Come back"),()=>c({}),{kind:"primary"}):Hh(e)}
      ${Wh(e)}
    </div>
  `}function jh(e,t){return e==="rated"?s("You get a game as soon as there is a new opponent, which can take until another game ends."):t?s("You are in first place, so the challenges come to you."):s("Challenge a member above you to climb.")}function Hh({id:e,format:t}){let n=W(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),o={title:s("Pause, and give up a place?"),text:s("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:s("Pause")};return b(s("Pause"),t==="rated"?n:()=>G(o,n))}function Wh(e){let t=W(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[s("Your running games go on, and your rating is kept."),e.format!=="rated"&&s("If you return, you start last."),e.access!=="open"&&!Qt(e)&&s("You will need a new invitation to return.")],o={title:s("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:s("Leave")};return b(s("Leave"),()=>G(o,t),{kind:"quiet"})}var Gh=2e3,Ia=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function js(e,t){Ia(e)&&setTimeout(()=>t.aborted||F(),Gh)}var Ma=({number:e})=>s("Season {number}",{number:e}),Uh=({min_games:e})=>e?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):s("Every member gets a final place.");function Na(e,t){let{number:n,status:o,started_at:r,closes_at:a}=t,i=o==="closed"?s("It ran from {start} to {end}.",{start:q(r),end:q(a)}):Ia(e)?s("Season {number} is closing.",{number:n}):s("Season {number} closes on {when}.",{number:n,when:vn(a)});return m`<p class="faint">${i} ${Uh(t)}</p>`}function Ca(e,{number:t}){let n={ladder_id:e.id,season:t},o=()=>In(Wt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${t}.csv`),r=s("Final table of season {number} (CSV)",{number:t});return Qt(e)?b(s("CSV"),o,{kind:"small",icon:"download",label:r}):d}function Xl({id:e},t,n){let o=r=>m`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":d}
      >${r?Ma(r):s("Now")}</a
    >`;return t.length?m`<nav class="tabs" aria-label=${s("Seasons")}>${[void 0,...t].map(o)}</nav>`:d}function Ql(e,t){let{season:n}=e,o=t.filter(({status:a})=>a==="closed"),r=a=>m`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${et(s("Season {number}: final table",{number:a.number}),s("Closed on {date}",{date:q(a.closes_at)}))}
      </a>
      ${Ca(e,a)}
    </div>
  `;return!n&&!o.length?d:m`
    <section class="card" aria-label=${s("Seasons")}>
      <h2>${s("Seasons")}</h2>
      ${n?Na(e,n):m`<p class="faint">${s("No season is running.")}</p>`}
      ${n&&!Ia(e)?m`<div class="actions">${Fh(e,n)}</div>`:d}
      ${o.length?U(o,r,""):d}
    </section>
  `}function Fh({id:e,seasons:t},{number:n}){let o={title:s("Close season {number} now?",{number:n}),text:[s("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?s("The next season begins at once, with the same ratings and places."):s("No other season follows.")].join(" "),yes:s("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return b(s("Close the season"),()=>G(o,W(r)))}var Hs=(e,t)=>U(e,n=>m`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((o,r)=>o.rank-r.rank).map(o=>Vh(o,n))}
          <small>${[Tt(n.finished_at),qh(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:t?.(n)}
      </div>
    `,s("No game has finished yet."));function qh({annulled:e,annulled_reason:t,reason:n}){return e?s("Annulled: {reason}",{reason:t??""}):n==="cancelled"?s("Cancelled, so only leaving counts"):""}function Vh({rank:e,username:t,status:n,rating_before:o,rating_after:r},{annulled:a,reason:i}){let c=r===null||o===null?null:r-o;return m`<span>
    ${a||i==="cancelled"?"":Se(e)}
    <b><bdi>${t}</bdi></b> ${Yt({status:n})}
    ${c===null?d:Pa(c)}
  </span>`}var Pa=e=>m`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Kh={already_playing:s("playing you"),rematch_too_soon:s("played you lately"),too_many_incoming:s("busy defending"),too_many_outgoing:s("finish a challenge first")};function Ws(e,t,n=o=>zh(e,o)){if(!t.length)return m`<p class="empty">${s("Nobody has joined yet.")}</p>`;let o=r=>m`
    <tr class=${r.account_id===k()?.id?"mine":d}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Co(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Jh(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${Be(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return m`
    <table class="card standings" aria-label=${s("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${s("Place")}</span></th>
          <th>${s("Player")}</th>
          <th class="number">${s("Rating")}</th>
          <th class="number">${t[0].season_games===null?s("Won"):s("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${ct(t,r=>r.account_id,o)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?m`<small>${s("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function Jh(e){return"status"in e?[e.account_id===k()?.id&&s("you"),e.bot_account&&s("a program"),e.status==="paused"&&s("paused"),e.away_until&&s("away until {date}",{date:q(e.away_until)}),Kh[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?s("too few games"):""}function zh({id:e,clock:t,allow_vacation:n},o){if(!("can_challenge"in o&&o.can_challenge))return d;let{username:r}=o,a=async()=>{let u=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await z(`/games/${u.id}`)},c=o.away_until&&n&&t.bank_seconds>=D?s("They are on vacation, so their clock stands still until they are back."):"",l={title:s("Challenge {username}?",{username:r}),text:[s("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Zt(t)}),c].join(" "),yes:s("Challenge"),kind:"primary"};return b(s("Challenge"),()=>G(l,a),{kind:"small primary",label:s("Challenge {username}",{username:r})})}async function tm({params:e,query:t,signal:n}){let o={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",o),i=Dn(a.you)&&!t.has("top")?a.you?.username:void 0,[c,l,u,h,p,f]=await Promise.all([H(),r?bt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...o,season:r}):bt("GET /v1/ladders/{ladder_id}/standings",{...o,around:i}),bt("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),bt("GET /v1/games",{...o,status:"running",limit:6}),a.you?N("GET /v1/games",{...o,status:"running",mine:!0}):[],N("GET /v1/ladders/{ladder_id}/seasons",o)]);K.whenAnyComes(F,n),Dt(n),js(a,n);let w=`/ladders/${a.id}`,y=f.filter(({status:C})=>C==="closed"),v=y.find(({number:C})=>C===r),T=v??a.season,A=()=>h.items.filter(({you:C})=>C===null),V=!r&&l.items.some(({position:C,account_id:lt})=>C===1&&lt===k()?.id),x=(l.items[0]?.position??1)>1;return{title:a.name,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Ds(a,c)}</p>
        </div>
        ${Ys(a)?m`<a class="button" href="${w}/organise"
                >${M("settings")}${s("Organise")}</a
              >`:d}
      </header>
      ${a.description?m`<p class="said" dir="auto" .textContent=${a.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${v?d:Zh(a,V,p,c)}
          ${Xl(a,y,v)}
          <div class="heading">
            <h2>
              ${r?s("Season {number}: final table",{number:r}):s("Standings")}
            </h2>
            ${v?Ca(a,v):d}
          </div>
          ${T?Na(a,T):d}
          ${x&&!r?m`<a href="${w}?top">${s("Show from the top")}</a>`:d}
          ${Ws(a,l.items)} ${xt(l)}
        </div>
        <div class="stack">
          ${A().length?m`<h2>${s("In play")}</h2>
                  ${$e(A(),c,"")}${xt(h)}`:d}
          <h2>${s("Results")}</h2>
          ${Hs(u.items)} ${xt(u)}
          <details class="card">
            <summary>${s("How this ladder works")}</summary>
            ${Xh(a,c)}
          </details>
        </div>
      </div>
    `}}var Zh=(e,t,n,o)=>m`
  ${e.archived_at?m`<p class="note">${s("This ladder was archived on {date}. No more games start.",{date:q(e.archived_at)})}</p>`:Zl(e,t)}
  ${n.length?m`<h2>${s("My games")}</h2>
          ${$e(n,o,"")}`:d}
`;function Xh(e,t){let{season:n,organiser_username:o}=e,r=t.find(({key:a})=>a===e.title);return m`
    <p>
      ${e.format==="rated"?s("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${s("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ns([...o?[[s("Organiser"),m`<a href=${Jt(o)}><bdi>${o}</bdi></a>`]]:[],...n?[[Ma(n),s("Closes on {date}",{date:q(n.closes_at)})]]:[],[s("Clock"),Zt(e.clock)],[s("Vacation stops clocks"),e.allow_vacation?s("Yes"):s("No")],[s("Take-backs"),e.allow_take_backs?s("If the others agree"):s("No")],...r?es(r,e.options):[]])}
  `}var em=100,Qh=250,Gs="",nm=0;async function om({query:e,isReload:t}){let n=(e.get("search")??"").slice(0,em);t||(Gs=n);let o={order:"active",search:n||void 0},[r,a,i]=await Promise.all([H(),bt("GET /v1/ladders",o),k()?N("GET /v1/ladders",{...o,mine:!0}):[]]),c=h=>m`
    <a class="row" href="/ladders/${h.id}">
      ${zt(h.title,"thumbnail")}
      ${et(m`<bdi>${h.name}</bdi>`,`${Ds(h,r)} · ${ep(h)}`)}
      ${np(h)}
    </a>
  `,l=()=>a.items.filter(({id:h})=>!i.some(p=>p.id===h)),u=!!n&&!i.length&&!a.items.length;return{title:s("Ladders"),view:()=>m`
      <header class="heading">
        <h1>${s("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${M("plus")}${s("New ladder")}</a>
      </header>
      <p class="faint">${s("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${s("Search by name")}
          placeholder=${s("Search by name")}
          maxlength=${em}
          .value=${qe(Gs)}
          @input=${tp}
        />
        <div role="status">
          ${u?m`<p class="empty">${s("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${i.length?m`<h2>${s("Mine")}</h2>
              ${U(i,c,"")}`:d}
      ${i.length&&l().length?m`<h2>${s("Others")}</h2>`:d}
      ${l().length?U(l(),c,""):d} ${xt(a)}
    `}}function tp({target:e}){Gs=e.value,clearTimeout(nm),nm=setTimeout(()=>{if(!e.isConnected)return;let t=Gs.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),F()},Qh)}function ep({last_game_on:e}){if(!e)return s("no games yet");let t=Math.floor(-Oe(e)/D);return t<2?s("new games lately"):$("no new game for {count} day","no new game for {count} days",t)}function np(e){let{you:t}=e;return t?.status==="invited"?m`<span class="pill bright">${s("Invited")}</span>`:t&&Dn(t)?m`<b>${Be(t)}</b>`:Qt(e)?m`<span class="pill">${s("Organiser")}</span>`:d}var op=1e3,_t={width:420,height:220,left:40,right:12,top:12,bottom:26},sp=60,rp=50;async function sm({params:{id:e,username:t}}){let[n,o]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),N("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[op,...o.map(c=>c.rating)],a=o.map((c,l)=>({...c,change:c.rating-r[l]})),i=c=>m`
    <a class="row" href="/games/${c.game_id}">
      ${et(s("{place} place",{place:Se(c.rank)}),q(c.at))}
      ${Pa(c.change)}<b>${Be(c)}</b>
    </a>
  `;return{title:s("{username} in {ladder}",{username:t,ladder:n.name}),view:()=>m`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${Q("in {ladder}",{ladder:m`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Jt(t)}>${s("Profile")}</a>
        </header>
        ${o.length?m`<div class="card">${ap(r)}</div>`:d}
        ${U(a.slice(-rp).toReversed(),i,s("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function ap(e){let t=e.length-1,[n,o]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(y=>o-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(o/r)+1)*r],[c,l]=[_t.height-_t.bottom,_t.width-_t.right],u=y=>_t.left+y/t*(l-_t.left),h=y=>c-(y-a)/(i-a)*(c-_t.top),p=Array.from({length:(i-a)/r+1},(y,v)=>a+v*r),f=e.map((y,v)=>`${u(v)},${h(y)}`).join(" "),w=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(o)});return m`
    <svg
      class="chart"
      viewBox="0 0 ${_t.width} ${_t.height}"
      role="img"
      aria-label=${w}
    >
      ${p.map(y=>E`
          <path class="level" d="M${_t.left} ${h(y)}H${l}" />
          <text x=${_t.left-6} y=${h(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${_t.left},${c} ${f} ${l},${c}" />
      <polyline points=${f} />
      ${t>sp?null:e.map((y,v)=>E`<circle cx=${u(v)} cy=${h(y)} r="3.5" />`)}
      <text x=${_t.left} y=${_t.height-6}>${s("Joined")}</text>
      <text x=${l} y=${_t.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var rm=[[5*Mt,30],[20*Mt,Mt],[D,12*Nt],[3*D,D],[7*D,3*D]].map(([e,t])=>({bank_seconds:e,increment_seconds:t,max_seconds:e})),ip={standard:s("Standard"),published:s("Published")},cp=s("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),Yn=class e{preset="standard";constructor(t,n){this.titles=t,this.title=t.find(o=>o.key===n)??t[0]}titleField(){let t=o=>{Object.assign(this,new e(this.titles,o)),O()},n=this.titles.map(({key:o,name:r})=>st(o,r));return wt(s("Game"),"title",n,{value:this.title.key,onChange:t})}optionFields(t){let{title:n,preset:o}=this,r=l=>{this.preset=l,O()},a=Object.keys(n[t]).map(l=>st(l,ip[l]??l)),i=s("Standard is Trunkline's own. Published is as in the board game's rule book."),c=wt(s("Rules"),"preset",a,{value:o,onChange:r,hint:i});return mt(n,La(n,n[t][o],c))}};function La(e,t,n){let[o,...r]=e.options.map(a=>lp(e,a,t[a.key]));return m`
    <div class="pair">${o}${n}</div>
    <details>
      <summary>${s("Fine-tune the rules")}</summary>
      <div class="stack">${mt(JSON.stringify(t),r)}</div>
    </details>
  `}function lp(e,t,n){let[o,r]=[`options.${t.key}`,t.key==="map"?"":t.description];if(t.type==="boolean")return pt(t.label,o,{on:n,hint:r});if(t.choices){let i=t.choices.map(c=>st(c,ea(e,t,c)));return wt(t.label,o,i,{value:n,hint:r})}let a={min:t.minimum,max:t.maximum,optional:t.nullable};return X(t.label,o,{type:"number",value:n,hint:r,...a})}function jn(e,t){let n=({key:o,type:r,choices:a})=>{let i=`options.${o}`;return r==="boolean"?t.isOn(i):a?a.find(c=>String(c)===t.text(i)):t.text(i)?t.number(i):null};return Object.fromEntries(e.options.map(o=>[o.key,n(o)]))}function Us(e=rm[3],t=cp){let n=new Map([...rm,e].map(o=>[JSON.stringify(o),Zt(o)]));return wt(s("Clock"),"clock",[...n],{value:JSON.stringify(e),hint:t})}var Fs=e=>JSON.parse(e.text("clock")),st=(e,t)=>[e,t];var mp=250,up=16,qs=new Set;async function Vs(e){let t=await N("GET /v1/me/channels",{}),n=async o=>({...o,latest:(await am(o,1))[0]});return Promise.all(t.filter(({ladder_id:o})=>o===e).map(n))}var am=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function vo(e,t=!1){let n=!qs.has(e.id)&&!!im(e),o=dp(e,t);return m`<span role="status" class=${n?"lost":d}>${o}</span>`}var im=({latest:e,last_error:t})=>e?e.error:t;function dp(e,t){let{id:n,kind:o,latest:r}=e,a=im(e);if(qs.has(n))return s("Sending a test…");if(!r)return a?s("The last message failed. {why}",{why:a}):"";let i={when:Tt(r.at),why:a??""},c=r.type==="test";return a?c?s("A test failed {when}. {why}",i):s("The last message failed {when}. {why}",i):t?s("The last mail was kept for the host {when}, and not sent.",i):c?o==="email"?s("The mail server took a test {when}. Look for it in your mailbox.",i):o==="webhook"?s("A test arrived {when}.",i):s("The push service took a test {when}. If none showed, check this device's settings.",i):s("The last message was sent {when}.",i)}function Ks(e,t=""){let n=W(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await hp(e,r)||j(s("The server has yet to send the test. Its outcome will show beside the Test button."))}),o=()=>(qs.add(e.id),n().finally(()=>qs.delete(e.id)));return b(s("Test"),o,{kind:t})}async function hp(e,t){for(let n=1;n<=up;n++)if(await ht(n*mp),(await am(e,10)).some(({message_id:o})=>o===t))return!0;return!1}function Js(e,t){let n=e.filter(({kind:r})=>r==="webhook"),o=W(async r=>{let a=r.text("url");await pp(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&ds(s("The webhook's signing secret"),i.secret)});return m`
    ${n.length?U(n,fp,""):d}
    ${R(X(s("Webhook address"),"url",{type:"url"}),s("Add"),o,{kind:"inline",button:""})}
  `}async function pp(e,t){let n=a=>cm(a)?.href.split("#")[0]??a,o=(await N("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&n(a.url??"")===n(e)),r=s("That webhook is here already. For a new secret, remove it and add it again.");if(o)throw new P({status:409,detail:r})}function fp(e){let t={channel_id:e.id},n=cm(e.url??"")?.host??e.url?.split("/")[2]??"",o=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=W(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:s("Remove this webhook?"),text:s("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:s("Remove")};return m`
    <div class="row wrapping">
      ${et(n,m`${e.active?s("On."):s("Off.")} ${vo(e)}`)}
      <div class="actions">
        ${e.active?Ks(e,"small"):rt(s("Turn on"),o,{kind:"small"})}
        ${b(s("Remove"),()=>G(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var cm=e=>URL.canParse(e)?new URL(e):null;var gp=s("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),bo=e=>[X(s("Name"),"name",{value:e?.name}),Vc(s("Description (optional)"),"description",e?.description??"")],ko=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Zs=e=>m`
  ${Us(e?.clock,gp)} ${yp(e)}
  ${pt(s("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${pt(s("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:s("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${pt(s("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:s("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${pt(s("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?s("Unticking this removes those that have joined."):""})}
`,Xs=e=>({clock:Fs(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function yp(e){let{season:t,seasons:n}=e??{},o=t?s("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:t.number,date:q(t.closes_at)}):s("Leave it empty for no seasons. No game starts in a season's last sixth.");return[On(s("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[D,Nt],min:Mt,max:1100*D,optional:!0,hint:o}),zs(s("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Qs(e){let t=e.seconds("seasons.length_seconds");return t?{length_seconds:t,min_games:e.number("seasons.min_games")}:null}function lm(e){return e.format==="rated"?On(s("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[Mt,1,Nt,D],min:0,max:30*D,hint:s("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}):[zs(s("Members above that can be challenged"),"reach",e.reach,1,100),zs(s("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,$o),zs(s("Games at once as the defender"),"max_incoming",e.max_incoming,1,$o),On(s("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[D,Nt],min:0,max:90*D})]}var mm=(e,{format:t})=>t==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},zs=(e,t,n,o,r)=>X(e,t,{type:"number",value:n,min:o,max:r});var wp=["options","clock","allow_vacation","allow_take_backs"];function er(e,t){if(e.archived_at){let o=r=>um(e,tr(ko(r),e));return R(bo(e),s("Save settings"),o)}let n=m`
    ${bo(e)} ${La(t,e.options)} ${Zs(e)}
    ${lm(e)}
    ${pt(s("Paused"),"paused",{on:e.paused,hint:s("No new games. Running ones go on.")})}
  `;return R(n,s("Save settings"),async o=>{let r=tr(jn(t,o),e.options),a={...ko(o),...Xs(o),...mm(o,e),paused:o.isOn("paused")};await um(e,{...tr(a,e),...!Ra(r)&&{options:r},...await $p(Qs(o),e)})})}var tr=(e,t)=>Object.fromEntries(Object.entries(e).filter(([n,o])=>JSON.stringify(o)!==JSON.stringify(t[n]))),Ra=e=>Object.keys(e).length===0;async function $p(e,{id:t,seasons:n}){if(!e)return n?{seasons:null}:{};let o=tr(e,n??{});if(Ra(o))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...o};return{seasons:"length_seconds"in o?{...a,quiet_seconds:void 0}:a}}async function um(e,t){if(Ra(t))j(s("You changed nothing, so nothing was saved."));else{let n=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),o=[s("Saved."),wp.some(r=>r in t)&&s("Running games keep their rules."),"seasons"in t&&vp(e,n)];j(o.filter(Boolean).join(" "))}await F()}function vp(e,{season:t,seasons:n}){if(!t)return"";let{number:o}=t;return e.season?n?s("Season {number} keeps its rules. The new ones apply from the next season.",{number:o}):s("Season {number} runs to its close, and no other follows it.",{number:o}):s("Season {number} has begun.",{number:o})}var dm=(e,t)=>({title:s("Organising {name}",{name:e.name}),view:()=>m`
    <div class="narrow stack">
      ${Ba(e)}
      <p class="note">
        ${s("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${s("Settings")}</h2>
        ${er(e,t)}
      </section>
      ${e.organiser_id?m`<div class="actions">${Da(e)}</div>`:d}
    </div>
  `}),Ba=({id:e,name:t})=>m`
  <header>
    <h1>${s("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function Da({id:e,archived_at:t}){let n={ladder_id:e},o={title:s("Hand the ladder over?"),text:s("The member becomes its only organiser, and its webhooks are deleted."),yes:s("Hand over"),fields:X(s("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",n,{username:c.text("username")}),await z(`/ladders/${e}`)},a={title:s("Delete this ladder?"),text:s("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:s("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",n),await z("/ladders")};return[b(s("Hand over"),()=>G(o,r)),t?d:b(s("Delete the ladder"),()=>G(a,i))]}async function hm({params:e,signal:t}){let n={ladder_id:e.id},o=await g("GET /v1/ladders/{ladder_id}",n);if(!k())return gt(401);if(!Ys(o))return gt(403,s("Only its organiser can do that."));let r=(await H()).find(({key:h})=>h===o.title);if(Dt(t),!Qt(o))return dm(o,r);let[a,i,c,l,u]=await Promise.all([bt("GET /v1/ladders/{ladder_id}/standings",n),N("GET /v1/ladders/{ladder_id}/invitations",n),bt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),Vs(o.id),N("GET /v1/ladders/{ladder_id}/seasons",n)]);return js(o,t),{title:s("Organising {name}",{name:o.name}),view:()=>m`
      ${Ba(o)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${o.archived_at}>
            <h2>${s("Bring players in")}</h2>
            ${bp(n,r,i,o.access)}
          </section>
          ${Ql(o,u)}
          <h2>${s("Members")}</h2>
          ${Ws(o,a.items,h=>kp(n,h))}
          ${xt(a)}
          <h2>${s("Results")}</h2>
          ${Hs(c.items,h=>_p(n,h))}
          ${xt(c)}
          <section class="card" ?hidden=${o.archived_at}>
            <h2>${s("Set a game")}</h2>
            ${xp(n,o)}
          </section>
          <section class="card">
            <h2>${s("Post to a chat")}</h2>
            <p class="faint">
              ${s("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Js(l,o.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${s("Settings")}</h2>
            ${er(o,r)}
          </section>
          <section class="card">
            <h2>${s("Records and handover")}</h2>
            ${Tp(n,o)}
          </section>
        </div>
      </div>
    `}}function bp(e,t,n,o){let r=W(async u=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:u.text("username")}),u.clear()}),a=W(u=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:u.text("level")})),i=t.bot_levels.map(u=>st(u,bn(u))),c=({username:u})=>m`
    <div class="row">
      ${et(m`<bdi>${u}</bdi>`,s("Invited"))}
      ${rt(s("Withdraw"),()=>pm(e,u,"invited"),{kind:"small",label:s("Withdraw the invitation of {username}",{username:u})})}
    </div>
  `,l={kind:"inline",button:""};return m`
    ${En(s("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${o==="open"?d:m`<small>${s("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${R(X(s("Invite a player"),"username"),s("Invite"),r,l)}
    ${n.length?U(n,c,""):d}
    ${R(wt(s("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),s("Add bot"),a,l)}
  `}var pm=(e,t,n)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:n});function kp(e,{username:t}){let n=s("Their running games go on. Only an invitation lets them back."),o=()=>G({title:s("Remove {username}?",{username:t}),text:n,yes:s("Remove")},W(()=>pm(e,t)));return b(s("Remove"),o,{kind:"small quiet",label:s("Remove {username}",{username:t})})}function _p(e,{game_id:t}){let n={title:s("Annul this result?"),text:s("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:s("Annul"),fields:X(s("Reason, which everyone sees"),"reason")},o=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return b(s("Annul"),()=>G(n,W(o)),{kind:"small quiet"})}function xp(e,{table_size:t}){let n=Array.from({length:t},(a,i)=>`usernames.${i}`),o=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(a.text)});await z(`/games/${i.id}`)},r=n.map((a,i)=>X(s("Player {number}",{number:i+1}),a));return R(m`<div class="pair">${r}</div>`,s("Start the game"),o,{button:""})}function Tp(e,t){let n=(o,r)=>b(o,()=>In(Wt(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return m`
    <div class="actions">
      ${n(s("Standings (CSV)"),"standings")} ${n(s("Results (CSV)"),"results")}
      ${Da(t)}
    </div>
  `}var Ap=[st("rated",s("Rated: the server pairs the members")),st("challenge",s("Challenge: members pick whom to play"))];async function fm(){let e=new Yn(await H(),null),t="rated",n=i=>{t=i,O()},o=()=>Array.from({length:e.title.max_players-1},(i,c)=>st(c+2,$("{count} player","{count} players",c+2))),r=()=>m`
    ${bo()} ${e.titleField()}
    ${wt(s("Format"),"format",Ap,{value:t,onChange:n})}
    ${t==="rated"?wt(s("Table size"),"table_size",o()):d}
    ${e.optionFields("ladder_presets")} ${Zs()}
  `,a=async i=>{let c={...ko(i),...Xs(i),options:jn(e.title,i),seasons:Qs(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:l}=await g("POST /v1/ladders",{},c);await z(`/ladders/${l}`)};return{title:s("New ladder"),view:()=>m`
      <div class="narrow stack">
        <h1>${s("New ladder")}</h1>
        ${k()?.guest??!0?m`<p class="note">
                <span>${s("An organiser needs an account.")}</span>
                <a class="button small" href=${dt("/sign-up")}>${s("Sign up")}</a>
              </p>`:R(r(),s("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function gm({query:e}){let t=new Yn(await H(),e.get("title")),n=e.get("invite"),o=[{choice:n?"invite":"open"}],r=()=>o.slice(0,t.title.max_players-1);function a(l,u){let h=u+1,p=[st("open",s("Anyone with the link")),st("invite",s("A player by name")),...t.title.bot_levels.map(y=>st(y,bn(y)))],f=y=>{l.choice=y,O()},w=()=>o=r().filter(y=>y!==l);return m`
      <div class="seat-fields">
        ${Ct(h)}
        <div class="stack">
          ${wt(s("Player {number}",{number:h+1}),`seats.${h}.kind`,p,{value:l.choice,onChange:f})}
          ${l.choice==="invite"?X(s("Their username"),`seats.${h}.username`,{value:u?null:n}):d}
        </div>
        ${r().length>=t.title.min_players?yt("x",s("Remove player {number}",{number:h+1}),w):d}
      </div>
    `}async function i(l){let u=r().map(({choice:f},w)=>f==="invite"?{kind:f,username:l.text(`seats.${w+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),h={title:t.title.key,seats:[{kind:"me"},...u],options:jn(t.title,l),clock:Fs(l),visibility:l.isOn("public")?"public":"private"};await ae();let p=await g("POST /v1/games",{},h);await z(`/games/${p.id}`)}let c=()=>m`
    ${t.titleField()}
    <fieldset>
      <legend>${s("Your rivals")}</legend>
      ${ct(r(),l=>l,a)}
      ${r().length<t.title.max_players-1?b(s("Add a player"),()=>o=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):d}
    </fieldset>
    ${t.optionFields("presets")} ${Us()}
    ${pt(s("Public"),"public",{on:e.has("public"),hint:s("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:s("New game"),view:()=>m`
      <div class="narrow stack">
        <h1>${s("New game")}</h1>
        ${R(c(),s("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function ym({params:e}){let[t,n,o]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),H(),k()?N("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:q(t.created_at)},u=o.some(y=>y.account_id===a)?rt(s("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):rt(s("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),h=m`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${s("Invite")}</a
    >
    ${k()?u:d}
  </div>`,p=({title:y,games:v,wins:T})=>m`
    <div class="row">
      ${zt(y,"thumbnail")}
      ${et(he(n,y),$("Won {wins} of {count} game","Won {wins} of {count} games",v,{wins:T}))}
    </div>
  `,f=y=>m`
    <a class="row" href=${Co(y.ladder_id,r)}>
      ${et(y.ladder_name,$("{count} game","{count} games",y.games))}<b
        >${Be(y)}</b
      >
    </a>
  `,w=y=>m`
    <a class="row" href="/games/${y.game_id}">
      ${et(he(n,y.title),q(y.created_at))}
      <span>${s("{place} of {players}",{place:Se(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>m`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?s("A program, playing since {date}.",c):s("Playing since {date}.",c)}
            ${i?s("On vacation until {date}.",{date:q(i)}):""}
          </p>
        </div>
        ${a===k()?.id?d:h}
      </header>
      ${U(t.records,p,s("No finished games yet."))}
      ${t.ratings.length?m`<h2>${s("Ladders")}</h2>
              ${U(t.ratings,f,"")}`:d}
      ${t.recent_games.length?m`<h2>${s("Recent games")}</h2>
              ${U(t.recent_games,w,"")}`:d}
    `}}var wm=e=>m`<b>${e}</b>`;async function $m({params:e}){let t=(await H()).find(({key:n})=>n===e.title);return!t||!(t.key in Le)?gt(404):{title:s("How to play {title}",{title:t.name}),view:()=>m`
      <article class="card prose narrow">
        ${zt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${s("Learn to play")}</a>
          ${b(s("Play a bot"),()=>ro(t))}
        </div>
        ${Le[t.key].rules()}
        <h2>${s("Taking a turn")}</h2>
        <p>
          ${s("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Q("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:wm})}
        </p>
        <p>
          ${Q("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:wm})}
        </p>
        <p>
          ${s("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Sp=[st("auto",s("As the device has it")),st("light",s("Light")),st("dark",s("Dark"))];async function vm(){let[e,t,{mail:n},{items:o}]=await Promise.all([Ke(),N("GET /v1/me/blocks",{}),ie(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>m`
    <div class="row">
      ${et(a,s("Since {date}",{date:q(i)}))}
      ${rt(s("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:s("Unblock {name}",{name:a})})}
    </div>
  `;return()=>m`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?m`<p>${s("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:d}
      <div class="actions">
        ${e.guest?m`<a class="button primary" href=${dt("/sign-up")}>${s("Sign up")}</a>
                <a class="button" href="/sign-in">${s("Sign in")}</a>`:b(s("Sign out"),()=>Ei().then(()=>z("/")))}
        <a class="button quiet" href=${Jt(e.username)}>${s("My profile")}</a>
      </div>
      ${wt(s("Colours"),"theme",Sp,{value:jr(),onChange:oc})}
    </section>
    ${e.guest?d:[Op(e,n),Ep(e,o[0])]}
    <section class="card">
      <h2>${s("Blocked players")}</h2>
      ${U(t,r,s("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Mp(e)}
  `}function Op({email:e,email_verified:t,pending_email:n},o){let r=n??(t?null:e)??"",a=W(async h=>{await g("PUT /v1/me/email",{},{email:h.text("email")||null,password:h.exact("password")}),h.clear(),j(s("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),j(o==="sent"?s("A new link is on its way."):s("The host has a new link for you."))},[c,l]=o==="sent"?[s("Open the link that was sent to {address}.",{address:r}),s("Send it again")]:[s("Ask the host for the link that confirms {address}.",{address:r}),s("Make a new link")],u=[X(s("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),Ne("current",s("Your password"))];return m`
    <section class="card">
      <h2>${s("Email")}</h2>
      ${o==="sent"?d:m`<p class="faint">${s("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&o!=="none"?m`<p class="note">
              <span>${c}</span>
              ${b(l,i,{kind:"small"})}
            </p>`:d}
      ${R(u,s("Save address"),a,{button:""})}
    </section>
  `}function Ep({username:e},t){let n=W(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),j(s("Your password is changed, and your other devices are signed out."))}),o=[m`<input hidden autocomplete="username" value=${e} />`,Ne("current",s("Current password")),Ne("new",s("New password"),"new_password")];return m`<section class="card">
    <h2>${s("Password")}</h2>
    <p class="faint">
      ${s("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${R(o,s("Change password"),n,{button:""})}
    ${t?Ip(t):d}
  </section>`}function Ip({at:e,devices:t,personal_tokens:n,webhooks:o,email_addresses:r}){let a={[s("Devices signed out")]:t,[s("Personal tokens revoked")]:n,[s("Webhooks removed")]:o,[s("Email addresses dropped")]:r},i=Object.entries(a).filter(([,l])=>l.length),c=([l,u])=>m`<div class="row">${et(l,Z(u))}</div>`;return m`<h3>${s("Last changed on {date}",{date:q(e)})}</h3>
    ${U(i,c,s("There was nothing to revoke."))}`}function Mp({guest:e}){let t={title:s("Delete your account?"),text:s("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:s("Delete for good"),fields:e?void 0:Ne("current")},n=async o=>{await Mi(o.exact("password")||null),await z("/")};return m`
    <section class="card">
      <h2>${s("Your data")}</h2>
      <div class="actions">
        ${b(s("Download it all"),()=>In(Wt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${b(s("Delete account"),()=>G(t,n))}
      </div>
    </section>
  `}async function km(e){let[{mail:t,types:n},o,r]=await Promise.all([ie(),Vs(null),Ke()]);Dt(e);let a=o.find(({id:f})=>f===Wo()),i=o.find(({kind:f})=>f==="email"),c=t!=="sent",l={enable:Xi,on:s("Turn on push"),off:s("Turn off push")},u={enable:()=>i?ja(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:s("Turn on email"),off:s("Turn off email"),isOnlyKept:c},h=f=>m`<a href="/settings/account">${f}</a>`,p=()=>m`
    <section class="card" aria-label=${s("By email")}>
      <h2>${s("By email")}</h2>
      ${c?m`<p class="note">${s("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:d}
      ${r.email_verified?bm(i,n,u):m`<p class="faint">
              ${Q("First add and confirm an address, under <link>Account</link>.",{link:h})}
            </p>`}
    </section>
  `;return()=>m`
    <section class="card" aria-label=${s("On this device")}>
      <h2>${s("On this device")}</h2>
      ${Zi()?bm(a,n,l):m`<p class="faint">
              ${s("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?d:p()}
    <section class="card" aria-label=${s("To a webhook")}>
      <h2>${s("To a webhook")}</h2>
      <p class="faint">${s("For Discord, Slack or a program of your own.")}</p>
      ${Js(o,null)}
    </section>
  `}var ja=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),Ya=({types:e},t)=>e?.includes(t)??!0;function bm(e,t,{enable:n,on:o,off:r,isOnlyKept:a}){if(!e?.active)return m`
      ${a?d:m`<p class="faint">${s("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?m`<p>${vo(e)}</p>`:d}
      <div class="actions">${rt(o,n,{kind:"primary"})}</div>
    `;let i=W(async l=>{await Np(e,t,l.all("types")),j(s("Saved."))}),c=Object.entries(t).map(([l,u])=>pt(u,"types",{value:l,on:Ya(e,l)}));return m`
    <p>${s("It is on.")} ${vo(e,a)}</p>
    <div class="actions">
      ${rt(r,()=>ja(e,{active:!1}))} ${Ks(e)}
    </div>
    <details>
      <summary>${s("Choose what to hear of")}</summary>
      ${R(c,s("Save"),i,{kind:"tight"})}
    </details>
  `}async function Np(e,t,n){let o=(await N("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===Ya(e,i)?Ya(o,i):n.includes(i));await ja(e,{types:a.length<r.length?a:null})}var Cp=[st(30*D,ge(30*D)),st(365*D,s("A year")),st(0,s("Until revoked"))],_m={public:{name:ut("scope","Watch"),hint:s("See only what is public, as a scoreboard does.")},read:{name:ut("scope","Read"),hint:s("See your games, secret cards too.")},play:{name:ut("scope","Play"),hint:s("Read, and take turns as you.")},organise:{name:ut("scope","Organise"),hint:s("Create and run your ladders.")}};async function xm(){let[e,t]=await Promise.all([N("GET /v1/me/tokens",{}),N("GET /v1/me/devices",{})]),n=W(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),ds(s("Your new token"),c)}),o=Object.entries(_m).map(([i,{name:c,hint:l}])=>pt(c,"scopes",{value:i,on:i==="public",hint:l})),r=m`
    <div class="pair">
      ${X(s("Name"),"name")} ${wt(s("Lasts for"),"expires_in_seconds",Cp)}
    </div>
    ${Jc(s("It may"),o)}
  `,a=i=>m`<a href="/docs" target="_blank">${i}</a>`;return()=>m`
    <section class="card" aria-label=${s("Personal tokens")}>
      <h2>${s("Personal tokens")}</h2>
      <p class="faint">
        ${Q("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?U(e,Pp,""):d}
      ${R(r,s("Create token"),n)}
    </section>
    <section class="card" aria-label=${s("Signed-in devices")}>
      <h2>${s("Signed-in devices")}</h2>
      ${U(t,Lp,"")}
    </section>
  `}var Tm=({last_used_at:e})=>e?s("Used {when}",{when:Tt(e)}):s("Never used");function Pp(e){let{id:t,name:n,scopes:o,expires_at:r}=e,a=[Z((o??[]).map(l=>_m[l]?.name??l)),Tm(e),r&&s("Ends on {date}",{date:q(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:s("Revoke {name}?",{name:n}),text:s("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:s("Revoke")};return m`<div class="row">
    ${et(n,a.filter(Boolean).join(" · "))}
    ${b(s("Revoke"),()=>G(c,W(i)),{kind:"small",label:s("Revoke {name}",{name:n})})}
  </div>`}function Lp(e){let{id:t,name:n,current:o}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return m`<div class="row">
    ${et(n,o?s("This one"):Tm(e))}
    ${o?d:rt(s("Sign out"),r,{kind:"small",label:s("Sign out {name}",{name:n})})}
  </div>`}var Am=Nt;async function Sm(e){let t=await g("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:o,max_seconds:r,refill_seconds_per_day:a}=t;Dt(e);let i={left:ge(o),most:ge(r)},c=n?s("Away until {when}",{when:vn(n)}):s("Going away?");return()=>m`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${s("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?s("After this one you have {left} left, of at most {most}.",i):s("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(D/a))}
        <progress value=${o/r}></progress>
      </label>
      ${Rp(t)}
    </section>
  `}function Rp({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return m`<div class="actions">
      ${rt(s("I am back"),r,{kind:"primary"})}
    </div>`}if(t<Am)return m`<p class="note">
      ${s("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=W(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),o=On(s("Time away"),"seconds",{units:[D,Nt],min:Am,max:t,optional:!0,hint:s("Leave it empty to use all that you have. Coming back early returns the rest.")});return R(o,s("Start vacation"),n)}var Om=[["account",s("Account"),vm],["notifications",s("Notifications"),km],["vacation",s("Vacation"),Sm],["tokens",s("Tokens"),xm]];async function Ha({params:{section:e="account"},signal:t}){let[,n,o]=Om.find(([i])=>i===e)??[];if(!n||!o)return gt(404);if(!k())return gt(401);let r=await o(t),a=Om.map(([i,c])=>m`<a href="/settings/${i}" aria-current=${i===e?"page":d}
        >${c}</a
      >`);return{title:n,view:()=>m`
      <div class="narrow stack">
        <h1>${s("Settings")}</h1>
        <nav class="tabs" aria-label=${s("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var Em=s("This server sends no mail. If you forget your password, its host can reset it.");async function Im({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await Si(a.text("username"),a.exact("password"),{bringsGames:i}),Go().catch(()=>{}),await Lm(e)},n=m`<a href="/forgot-password">${s("Forgot your password?")}</a>`,o=()=>[Bp(),Wa(),Ne("current"),k()?.guest?pt(s("The guest's games are not mine"),"leave_games",{hint:s("Then the guest resigns them, and is deleted.")}):d],r=Q("New here? <link>Sign up</link>",{link:Cm("/sign-up")});return nr(s("Sign in"),()=>R(o(),s("Sign in"),t,{beside:n}),r)}function Bp(){let e=k();if(!e)return d;let t=e.guest?s("The games that you have played here as a guest come with you."):s("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return m`<p class="note">${t}</p>`}async function Mm({query:e}){let{mail:t}=await ie(),n=async a=>{await Oi({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Lm(e)},o=()=>{let a=k();if(a&&!a.guest)return m`
        <p>
          ${s("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Pm(e)}>${s("Go on")}</a>
        </div>
      `;let i=m`
      <p class="faint">
        ${s("Play on any device, and join ladders.")} ${a?s("Your games come with you."):""}
      </p>
      ${Wa()} ${Ne("new")}
      ${X(s("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?s("The only way to reset a forgotten password."):Em})}
    `;return R(i,s("Sign up"),n,{isCheckedByServer:!0})},r=Q("Have an account? <link>Sign in</link>",{link:Cm("/sign-in")});return nr(s("Sign up"),o,k()?.guest===!1?d:r)}async function Nm(){let e=s("Reset your password"),t=m`<a href="/sign-in">${s("Back to signing in")}</a>`;if((await ie()).mail!=="sent")return nr(e,()=>m`<p>${Em}</p>`,t);let n=!1,o=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=s("If that account has a confirmed address, a link is on its way. It works for an hour.");return nr(e,()=>n?m`<p role="status">${r}</p>`:R(Wa(s("Username or email")),s("Send a link"),o),t)}var Wa=(e=s("Username"))=>X(e,"username",{autocomplete:"username"}),Cm=e=>t=>m`<a href="${e}${location.search}">${t}</a>`,nr=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>m`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function Pm(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Lm=e=>z(Pm(e),{replace:!0});async function Rm({signal:e}){let[t,n,o]=await Promise.all([H(),bt("GET /v1/games",{visibility:"public",status:"open",limit:50}),bt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Dt(e);let r=s("Nobody is waiting. Open a table, and others can join it.");return{title:s("Tables"),view:()=>m`
      <header class="heading">
        <h1>${s("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${s("Open a table")}</a>
      </header>
      ${$e(n.items.filter(Re),t,r)} ${xt(n)}
      <h2>${s("Games to watch")}</h2>
      ${$e(o.items,t,s("No public game is being played now."))}
      ${xt(o)}
    `}}var Dp=300,or=class{constructor(t){this.live=t,this.memory=`chat.${k()?.id}.${t.game.id}`,this.readThrough=Number(at(this.memory))}get unread(){let{messages:t,game:n}=this.live;return t.filter(({id:o,seat:r})=>+o>this.readThrough&&r!==n.you).length}view(){let{messages:t,drafts:n}=this.live,o=Number(t.at(-1)?.id??0);o>this.readThrough&&it(this.memory,this.readThrough=o);let r=({target:i})=>n.set("chat",i.value||void 0),a=m`<input
      name="text"
      aria-label=${s("Message")}
      placeholder=${s("Say something")}
      .value=${qe(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return m`
      <div class="feed" role="log" aria-label=${s("Messages")} tabindex="0">
        <div>
          ${t.length?ct(t.slice(-Dp),({id:i})=>i,i=>Yp(i,this.live.game.you)):m`<p class="faint">${s("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${R(a,s("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let n=t.text("text");n&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},Yp=({seat:e,username:t,text:n,at:o},r)=>m`
  <div class="message">
    ${Ct(e)}
    <p>
      <b><bdi>${e===r?s("You"):co(t)}</bdi></b>
      <small aria-live="off">${Tt(o)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Ga="drafts.",jp=60*D*1e3,sr=class{#t;#e;constructor(t){this.#t=`${Ga}${k()?.id}.${t}`;for(let n of qn(Ga).map(o=>Ga+o))Date.now()-at(n)?.at>jp&&it(n,null);this.#e=at(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,n){this.#e[t]=n;let o={...at(this.#t)?.values,[t]:n},r=Object.values(o).every(a=>a===void 0);it(this.#t,r?null:{at:Date.now(),values:o})}};var Bm=300,rr=class e extends Ln{#t=[];#e=new Set;static async open(t,n){let o=new e(t,[],n,new sr(t.id));return[o.events]=await Promise.all([Dm(t.id,t.last_event_seq),o.isPlaying&&o.#s(),o.hasCompany&&o.fetchMessages(),o.#r()]),o.#i(),K.whenToldOf(t.id,o.#n,n),o.#o(jo(t.id)).catch(ar),o}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Yo(this.game.id),await this.#o(qi(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#n(),await this.#r()});#n=this.#a(async()=>{this.isPlaying&&await this.#s()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await N("GET /v1/games/{game_id}/messages",t,1e3))});async#o(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(n){throw n instanceof P&&await this.refresh(),n}finally{this.isSending=!1,O()}}}async#s(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:n,version:o}=this.game;if(this.secrets||!n||t==="running")return;let r={...this.where,version:o};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#i(){Ro({connect:(n,o)=>Wt("GET /v1/games/{game_id}/stream",{...this.where,after:n},o),onItem:n=>{if(n.type==="game_restored")return F();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let o=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";n.afterwards&&o&&this.refresh(),O()},onResume:()=>Promise.all([this.refresh(),this.#n()]),onRefusal:F},String(this.game.last_event_seq),this.signal)}#a(t){return ft(()=>Rt(t,this.signal).then(O,ar))}};async function Dm(e,t){let n=String(Math.max(0,t-Bm)),o={game_id:e,after:n,limit:Bm},{items:r}=await g("GET /v1/games/{game_id}/events",o),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await Dm(e,i.data.last_seq),...a]}function ar(e){if(!(e instanceof P||e instanceof DOMException))throw e}var Hp=100,Ym=({story:e,lines:t})=>m`
  <div class="feed" role="group" aria-label=${s("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Hp).map(n=>{let{seat:o,text:r,isUndone:a}=n;return m`<li
          class="${o===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${o===null?d:Ct(o)}
          ${a?m`<s>${r}</s> <small>${s("taken back")}</small>`:m`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var ir=(e,t,n)=>m`<a class="button" href=${e}>${M(t)}${n}</a>`;function jm(e,t,n){let{game:o}=e;return m`
    <div class="menu">
      <div class="actions">
        ${ir(`/rules/${t.key}`,"book-open",s("Rules"))}
        ${ir(`/learn/${t.key}`,"lightbulb",s("Learn to play"))}
        ${ir(`/games/${o.id}/replay`,"history",s("Replay"))}
        ${o.ladder_id?ir(`/ladders/${o.ladder_id}`,"trophy",s("Ladder")):d}
        ${e.isPlaying?[Xc(e,n),Gp(e,n)]:d}
      </div>
      <ul class="plain">
        ${o.seats.map(r=>{let a=Pt(o,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return m`<li>
            ${r.username?m`<a href=${Jt(r.username)}>${a}</a>`:a}
            <small>${Yt(r)??i}</small>
          </li>`})}
      </ul>
      ${Ua(o,t)}
    </div>
  `}var Ua=(e,t)=>Ns([[s("Clock"),Zt(e.clock)],[s("If it runs out"),Wp(e.time_outs_to_forfeit)],[s("Take-backs"),e.allows_take_backs?s("Allowed, unless something hidden has been seen since"):s("Not allowed")],[s("Who can watch"),e.visibility==="public"?s("Anyone"):s("Only the players")],...es(t,e.options),...e.seeded?[[s("Deal"),s("May be known: chosen, or restored from a backup")]]:[]]),Wp=e=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Gp(e,t){let n={title:s("Resign this game?"),text:e.game.seats.length>2?s("You will rank below everyone who stays. If others play on, a bot takes your seat."):s("The game ends, and you lose it."),yes:s("Resign")},o=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return b(s("Resign"),()=>G(n,o),{icon:"flag"})}var[Up,Fp]=["(min-width: 900px) and (min-height: 600px)","Escape"],Fa=()=>matchMedia(Up).matches,cr=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>Te(this.close))}open(t){this.#t=t,Fa()||Xe(this.close),O()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,Te(this.close),O()};tab(t){let n=this.#e===t,o=n?0:t.unread?.()??0,r=o?$("{panel}, {count} unread","{panel}, {count} unread",o,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return m`<span class="tab">
      ${yt(t.icon,r,a,{pressed:n})}
      ${o?m`<span class="count" aria-hidden="true">${o}</span>`:d}
    </span>`}view(){let t=this.#e;if(!t)return d;let n=o=>o.key===Fp&&this.close();return m`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${yt("x",s("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Fa()}get#e(){return this.#t??(Fa()?this.usual():null)}};async function Hm(e){let t=null,n=e.game.rematch_id,o=ft(async()=>{!n||!e.mySeat||(K.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:n}),O())}),r=()=>{Rt(o,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await o();let a=u=>()=>u().finally(o),i=u=>z(`/games/${u.id}`),c=b(s("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function l(u){let h=m`<a class="button primary" href="/games/${u.id}"
      >${s("Go to the rematch")}</a
    >`,p=a(()=>Rs(u));if(u.status==="cancelled")return[s("The rematch is off. {reason}.",{reason:Rn(u)}),c];if(u.status==="finished")return[s("The rematch has been played."),h];if(u.status==="running")return[s("The rematch has started."),h];if(!Ie(u))return[s("The rematch waits for {names}.",{names:Z(rn(u))}),h,b(wo(u)?s("Call it off"):s("Decline"),p)];let f=u.seats.find(y=>y.account_id===u.creator_id)?.username??"",w=a(()=>Ls(u).then(i));return[`${s("{name} offers a rematch.",{name:f})} ${Ps(u)}`,b(s("Accept"),w,{kind:"primary"}),b(s("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return d;let[u,...h]=t?l(t):["",c];return m`
        ${u?m`<p class="note" role="status">${u}</p>`:d}
        ${mt(u,m`<div class="actions">${h}</div>`)}
      `}}}function Wm(e,t){let n=e.annulled?null:e.result,o=e.you!==null&&n?.ranks[e.you]===1,r=e.result?s("The game counts for nothing."):s("The game has no result.");return m`
    <section class="ending ${o?"won":""}" aria-label=${s("Result")}>
      <h2 role="status">${o?M("trophy"):d}${xn(e)}</h2>
      ${n?qp(e,n,t):m`<p>${r} ${Lc(e)}</p>`}
    </section>
  `}function qp(e,{ranks:t,reason:n},o){let r=o.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return m`
    <p class="faint">${Pc(e,n)} ${o.resultNote?.(e,e.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${s("Place")}</th>
          <th>${s("Player")}</th>
          ${r.map(({heading:i})=>m`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>m`<tr>
              <td>${Se(t[i.seat])}</td>
              <th scope="row">${Pt(e,i.seat)} <small>${Yt(i)}</small></th>
              ${r.map(({cells:c})=>m`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function lr(e){let t={title:e.title,key:e.options.map},[n,o]=await Promise.all([H(),zi(e),qo(t)]),[r,a]=[n.find(({key:i})=>i===e.title),Le[e.title]];if(r&&a)return{title:r,client:a,map:o};throw new P({status:400,detail:s("This game has no board here. Try reloading the page.")})}async function Gm({params:{code:e},signal:t}){let[n,o]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(Vp),H()]);if(!n)return xe(s("This link is no longer open"),s("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=o.find(({key:c})=>c===n.title),a=()=>z(`/games/${n.id}`,{replace:!0});(n.you!==null||Ie(n))&&!t.aborted&&a(),n.status==="open"&&Dt(t);let i=async()=>{await ae(),await g("POST /v1/join/{code}",{code:e}).catch(Kp),await a()};return{title:s("An invitation"),view:()=>Fm(n,r,i)}}function Vp(e){if(e instanceof P&&e.status===404)return null;throw e}async function Kp(e){throw await F(),e}function Um({game:e,mySeat:t},n,o){if(e.status!=="open"||!t)return Fm(e,n,async()=>{await ae(),await Ls(e),await z(location.pathname)});let r={date:q(e.expires_at??""),names:Z(rn(e))},a=Re(e)||Ie(e)?s("The game starts when every seat is taken. The table is open until {date}.",r):s("Waiting for {names} to accept. The table is open until {date}.",r),i=m`<section class="card talk">
    <h2>${s("Chat")}</h2>
    ${o.view()}
  </section>`;return Wn(e,n,a,Jp(e),i)}function Fm(e,t,n){let o=m`<a class="button" href="/new?title=${t.key}">${s("Start another")}</a>`;if(Cs(e)){let i=s("This table closed before its game began. {reason}.",{reason:Rn(e)});return Wn(e,t,i,Hn(o))}if(e.status!=="open"){let i=e.status==="running"?s("Every seat was taken, and the game has started."):s("This table's game is over."),c=m`<a class="button primary" href="/games/${e.id}">${s("See the game")}</a>`;return Wn(e,t,i,Hn(c,o))}let r=m`<p class="faint">${Ps(e)}</p>`;if(Ie(e)){let i=b(s("Decline"),()=>qm(e)),c=Hn(b(s("Accept"),n,{kind:"primary"}),i);return Wn(e,t,s("A seat is kept for you."),[r,c])}if(!Re(e))return Wn(e,t,s("Every seat is taken, or kept for someone."),Hn(o));let a=Q("You will play as a guest. Or <link>sign in</link> first.",{link:i=>m`<a href=${dt("/sign-in")}>${i}</a>`});return Wn(e,t,s("This table has room for you."),[r,Hn(b(s("Take a seat"),n,{kind:"primary"})),k()?d:m`<p class="faint">${a}</p>`])}var qm=e=>Rs(e).then(()=>z("/"));function Jp(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=wo(e)?{title:s("Call off this table?"),text:s("It closes for everyone, and its link and invitations stop working."),yes:s("Call off")}:{title:s("Leave this table?"),text:t?s("Someone else can then take your seat."):s("If everyone here was invited by name, the table closes for all of them."),yes:s("Leave")},o=()=>navigator.share({url:t??""}).catch(()=>{}),r=wo(e)?s("Call off the table"):s("Leave");return m`
    ${t?m`<h2>${s("Invite with this link")}</h2>
            ${En(s("Invitation link"),t)}`:d}
    ${Hn(t&&"share"in navigator?b(s("Share"),o,{kind:"primary"}):d,b(r,()=>G(n,()=>qm(e))))}
  `}var Hn=(...e)=>m`<div class="actions">${e}</div>`;function zp(e,{status:t}){return t==="declined"?s("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?s("Invited"):s("Ready")}var Wn=(e,t,n,o,r)=>m`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${s("Seats")}>
        ${e.seats.map(a=>m`<li>${Pt(e,a.seat)}<small>${zp(e,a)}</small></li>`)}
      </ul>
      ${o}
    </section>
    ${r}
    <section class="card">
      <h2>${s("At this table")}</h2>
      ${Ua(e,t)}
      <a href="/rules/${t.key}">${s("Read the rules")}</a>
      <a href="/learn/${t.key}">${s("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Vm=(e,t)=>[Zp(e),Xp(e,t)],Km=(e,t)=>m`
  <div class="note compact warning">
    <span role="alert">${e}</span>${yt("x",s("Dismiss"),t)}
  </div>
`;function Zp({game:e}){let t=Vi(e.id);return t?Km(t,()=>Yo(e.id)):d}function Xp({game:e,isPlaying:t,drafts:n},{lines:o}){let r=o.filter(({seq:l,events:u})=>u[0].type==="timed_out"&&l>(n.get("time-out-seen")??0)),a=(r.find(l=>l.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return d;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:B(e,a)});return Km(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Jm({params:e,signal:t}){let[n]=await Promise.all([g("GET /v1/games/{game_id}",{game_id:e.id}),H()]),[{title:o,client:r,map:a},i]=await Promise.all([lr(n),rr.open(n,t)]),c=await Hm(i),l=r.play(i,a),[u,h]=[new or(i),new Tn(i,r,a)],p={name:s("Chat"),icon:"message-circle",view:()=>u.view(),unread:()=>u.unread},f={name:s("Moves"),icon:"history",view:()=>Ym(h)},w={name:s("Game menu"),icon:"ellipsis-vertical",view:()=>jm(i,o,y.close)},y=new cr(()=>i.hasCompany?p:f,t);i.listeners.push(({type:A})=>{["game_finished","game_cancelled"].includes(A)&&(y.isOpen(w)&&y.close(),y.hidesTheBoard&&j(s("The game is over.")))});let v=()=>m`
    ${Wm(i.game,r)} ${l.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?s("Review"):s("Replay")}</a
      >
    </div>
  `;function T(){let{game:A}=i,V=[i.hasCompany?y.tab(p):d,y.tab(f),y.tab(w)];return m`
      <div class="table ${A.status==="running"?"":"over"}">
        ${$n("/",s("My games"),de(o),so(o,A),[Qp(A),V])}
        <div class="banners">${Zc(i)} ${Vm(i,h)}</div>
        ${y.view()} ${_n(A,A.state,A.waiting_on,r)}
        ${h.view(()=>y.open(f))} ${No(()=>wn(l.scene(h.news)))}
        <section class="dock" aria-label=${s("Your move")}>
          ${A.status==="running"?l.dock():v()}
        </section>
        ${l.overlay?.()}
      </div>
    `}return{title:o.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:A,game_id:V}){return A!=="invited"?!1:(await i.refresh(),V===i.game.rematch_id)},view:()=>i.game.state?T():Um(i,o,u)}}function Qp(e){let t=ca(e);if(!t.length)return d;let n=$("{count} other game waits for you","{count} other games wait for you",t.length);return m`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var tf=700,ef=(e,t)=>ot(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,mr=class{#t=null;constructor(t,n,o,r){this.game=t,this.signal=n,this.show=o,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:o})=>o.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return d;let{seat:o,played:r,better:a,win_chance:i,cost:c,trust:l}=n,u={high:s("Better"),medium:s("Probably better"),low:s("Perhaps better")}[l],h=(p,f,w,y)=>m`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords(w)}</span>
        <small>${s("{chance} to win",{chance:ns(y)})}</small>
      </p>
    `;return m`<div class="verdict" role="status">
      ${Pt(this.game,o)} ${h("played",s("Played"),r,i-c)}
      ${h("better",u??s("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return d;if(!n){let o=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return b(s("Review with the coach"),o,{icon:"lightbulb"})}return n.status!=="ready"?m`<label class="waiting">
        ${s("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${s("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:m`<section class="review" aria-label=${s("The costliest turns")}>
      <small>${s("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(o=>this.#n(o,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await ae(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){O(),await ht(tf),this.signal.throwIfAborted();let n=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Rt(n,this.signal)}if(this.#t.status==="ready")return O();throw this.#t=null,new P({status:500,detail:s("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,o)=>t(o)-t(n))}#n({seat:t,costliest:n},o){let r=n.map(({version:a,cost:i,win_chance:c})=>b(s("Turn {number}: −{loss}",{number:a,loss:ao(ef(c,i))}),()=>this.show(a),{kind:"small",pressed:a===o}));return m`<div class="actions">
      ${Pt(this.game,t)}
      ${r.length?r:m`<small>${s("The coach found nothing to improve.")}</small>`}
    </div>`}};var nf=900,of=400;async function zm({params:e,query:t,signal:n}){let o={game_id:e.id},r=await g("GET /v1/games/{game_id}",o),a=ot(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=L=>g("GET /v1/games/{game_id}/versions/{version}",{...o,version:L}),[{title:c,client:l,map:u},h,p]=await Promise.all([lr(r),N("GET /v1/games/{game_id}/events",o,1e3),i(a)]),f=new Map([[a,p]]),w=ss(r,h,l,u),[y,v]=[a,p],T=null,A=ft(async()=>{let L=y;v=f.get(L)??await Rt(()=>i(L),n),f.set(L,v),O()}),V=ft(async()=>{let L=`?turn=${y}${_.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",L),await ht(of)});function x(L){return y=ot(L,1,r.version),V(),O(),A().catch(te=>n.aborted||Promise.reject(te))}function C(L){T=null,x(L)}async function lt(){let L=T={};for(y===r.version&&(y=0);T===L&&y<r.version&&!n.aborted;)await x(y+1),await ht(nf);T===L&&(T=null),O()}let _=new mr(r,n,C,L=>l.turnInWords(u,L));t.has("review")&&k()&&_.ask().catch(ar);let Y=()=>m`
    <div class="actions transport">
      ${yt("chevron-left",s("Previous turn"),()=>C(y-1),{repeats:!0})}
      ${T?yt("pause",ut("replay","Pause"),()=>C(y)):yt("play",ut("replay","Play"),()=>{lt()})}
      ${yt("chevron-right",s("Next turn"),()=>C(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${s("Turn")}
        min="1"
        max=${r.version}
        .value=${qe(String(y))}
        @input=${({target:L})=>C(+L.value)}
      />
      <small>${s("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function S(L){let te=h.filter($t=>["resigned","forfeited"].includes($t.type)&&$t.version>L),Et=r.seats.map($t=>te.some(De=>De.seat===$t.seat)?{...$t,status:"playing"}:$t);return{...r,seats:Et}}function nt(){let{state:L,secrets:te,version:Et,waiting_on:$t}=v,De=_.turnAt(Et),Va=De?[]:w.filter(an=>an.events[0].version===Et),eu=Va.flatMap(an=>an.events.map(ur=>({event:ur,delay:0}))),Ka={game:r,state:L,secrets:te,news:eu,verdict:De},nu=m`<p class="caption" aria-live=${T?"off":"polite"}>
      ${Va.map(({text:an,isUndone:ur})=>ur?s("{turn} It was taken back later.",{turn:an}):an).join(" ")}
    </p>`;return m`
      <div class="table replay">
        ${$n(`/games/${r.id}`,s("Back to the game"),de(c),so(c,r),null)}
        ${_n(S(Et),L,$t,l)}
        ${No(()=>wn(l.scene(u,Ka)))}
        <section class="dock" aria-label=${s("Replay")}>
          ${De?_.verdict(Et):nu}
          <div class="more">${_.view(Et)} ${l.details(u,Ka)}</div>
          ${Y()}
        </section>
      </div>
    `}return{title:s("Replay of {title}",{title:c.name}),fullScreen:!0,view:nt}}var Zm={"/":Ul,"/new":gm,"/tables":Rm,"/join/:code":Gm,"/games/:id":Jm,"/games/:id/replay":zm,"/ladders":om,"/ladders/new":fm,"/ladders/:id":tm,"/ladders/:id/organise":hm,"/ladders/:id/members/:username":sm,"/players/:username":ym,"/inbox":zl,"/settings":Ha,"/settings/:section":Ha,"/rules/:title":$m,"/learn/:title":Gl,"/sign-in":Im,"/sign-up":Mm,"/forgot-password":Nm};var sf=eo("icons/icon.svg"),qa=!1;qt(()=>qa=!1);function Xm(){let{page:e,key:t,isLoading:n}=Jr(),o=K.gamesAwaitingMe().length,r=e?s("{page} · Trunkline",{page:e.title}):s("Trunkline");return document.title=o?`(${o}) ${r}`:r,m`
    ${e&&!e.fullScreen?af(o):d}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${mt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${Pi()?m`<p class="toast">${M("wifi-off")} ${s("Reconnecting…")}</p>`:d}
      ${_o()&&!qa&&!e?.tellsOfSigningOut?rf():d}
      ${Ui()}
    </div>
  `}async function Qm(e){let t=Kt(e);!Oa[e.type]||t===location.pathname||await Jr().page?.tellsOf?.(e)||j(Oa[e.type],t)}function rf(){let e=()=>{qa=!0,O()};return m`<p class="toast">
    <span>${s("You have been signed out.")}</span>
    <a href=${dt("/sign-in")}>${s("Sign in")}</a>
    <button aria-label=${s("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function af(e){return m`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${sf} alt="" width="32" height="32" />${s("Trunkline")}</a
      >
      <nav aria-label=${s("Main")}>
        ${Gn("/","house",s("Play"),e)} ${Gn("/tables","users",s("Tables"))}
        ${Gn("/ladders","trophy",s("Ladders"))}
        ${k()?[Gn("/inbox","bell",s("Inbox"),K.unread),Gn("/settings","settings",s("Settings"))]:Gn("/sign-in","user",s("Sign in"))}
      </nav>
    </header>
  `}function Gn(e,t,n,o=0){let r=`/${location.pathname.split("/")[1]}`===e;return m`
    <a href=${e} aria-current=${r?"page":d}>
      ${M(t)}<span>${n}</span>
      ${o?m`<span class="count">${o>99?"99+":o}</span>`:d}
    </a>
  `}var cf=1e3;Hr();$c();vi(Xm);var tu=Sc(Zm);Hi(Qm);Fi();qt(({here:e})=>e?O():F());addEventListener("resize",O);setInterval(()=>document.hidden||br(),cf);tu.then(()=>k()&&Ke()).then(O,()=>{});tu.then(lf).then(Go).catch(()=>{});async function lf(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
